<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="art.png">
  <SubTexture name="café" x="0" y="0" width="8" height="4" frameWidth="60" frameHeight="8" rotated="true" pivotX="0.5"/>
</TextureAtlas>
