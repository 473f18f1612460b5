<?xml version="1.0" encoding="UTF-8"?>
<!-- Pictures that are cropped, repeated and nine-sliced. Like the other cases, it is built among the demo's files. -->
<scene background="#21142e">
  <bounds minx="0" miny="0" maxx="320" maxy="160"/>
  <layer name="Textures" x="3" y="2">
    <texture file="scenery/maple.png" x="4" y="4"><crop minx="2" miny="5" maxx="50" maxy="45"/></texture>
    <texture file="scenery/maple.png" x="60" y="4" flipx="1"><crop minx="2" miny="5" maxx="50" maxy="45"/></texture>
    <texture file="scenery/maple.png" x="116" y="4" flipy="1" tint="#80c0ff">
      <crop minx="30" miny="20" maxx="70" maxy="60"/><rotate value="90"/>
    </texture>
    <texture file="scenery/crystal.png" x="170" y="4"><size width="75" height="50" fill="repeat"/></texture>
    <texture file="scenery/crystal.png" x="250" y="4"><size width="64" height="40" fill="cover"/></texture>
  </layer>
  <layer name="Objects" y="70">
    <gameobject>
      <sprite file="scenery/crystal.png"/><position x="4" y="4"/>
      <size width="64" height="58"/><nineslice left="9" top="7" right="7" bottom="9"/>
    </gameobject>
    <gameobject flipx="1">
      <sprite file="scenery/crystal.png"/><position x="90" y="4"/>
      <size width="64" height="58"/><nineslice left="9" top="7" right="7" bottom="9"/><rotate value="180"/>
    </gameobject>
    <gameobject>
      <sprite file="scenery/crystal.png"/><position x="180" y="4"/><size width="100" height="60" fill="contain"/>
    </gameobject>
  </layer>
</scene>
