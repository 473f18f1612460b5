<?xml version="1.0" encoding="UTF-8"?>
<scene name="café" layers="1" background="#102030">
  <tileset name="Rock" file="art.png" tilewidth="8" tileheight="8"/>
  <layer id="0" name="Ground" parallax="0.5">
    <texture id="0" x="60" y="0" file="art.png" repeat="x"/>
    <tiles>
      0 1
      . 3
    </tiles>
    <gameobject id="7" name="Fox" collidable="1" zindex="0">
      <sprite file="walk.ani"/>
      <position x="120.5" y="300"/>
      <property name="note">two
lines</property>
    </gameobject>
  </layer>
</scene>
