<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="content-1.png" width="14" height="14">
  <SubTexture name="b.png" x="0" y="0" width="14" height="14" pivotX="7" pivotY="7"/>
</TextureAtlas>
