<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="content-0.png" width="14" height="14">
  <SubTexture name="a.png" x="0" y="0" width="14" height="14" pivotX="7" pivotY="7"/>
</TextureAtlas>
