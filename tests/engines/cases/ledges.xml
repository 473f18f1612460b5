<?xml version="1.0" encoding="UTF-8"?>
<!-- A row of things that block in different ways, each 16 pixels wide. -->
<scene>
  <tileset name="Ledges" file="tiles/cave.png" tilewidth="16" tileheight="16">
    <tile id="1" oneway="1"/>
    <tile id="2" sensor="1" category="8"/>
    <tile id="3" category="2"/>
  </tileset>
  <layer name="Row">
    <tiles solid="1">0 1 2 3</tiles>
    <gameobject id="1" name="Lift" collidable="1" oneway="1" carries="1">
      <polygon points="0,0 16,0 16,16 0,16"/><position x="64" y="0"/>
    </gameobject>
    <gameobject id="2" name="Gate" collidable="1" solid="1" category="4">
      <polygon points="0,0 16,0 16,16 0,16"/><position x="80" y="0"/>
    </gameobject>
  </layer>
</scene>
