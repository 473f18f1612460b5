<scene name="Meadow" background="#bfe6f7">
  <camera x="0" y="0" zoom="4"/>
  <bounds minx="0" miny="0" maxx="320" maxy="180"/>
  <layer id="0" name="Far" parallax="0.5">
    <texture id="0" x="30" y="16" file="scenery/cloud.png"/>
    <texture id="1" x="210" y="34" file="scenery/cloud.png"/>
    <texture id="2" x="0" y="76" file="scenery/hills.png" repeat="x"/>
  </layer>
  <layer id="1" name="Near">
    <texture id="3" x="0" y="140" file="scenery/grass.png" repeat="x"/>
    <gameobject id="1" name="Slime" collidable="1">
      <sprite file="slime/slime.ani"/>
      <position x="60" y="111"/>
    </gameobject>
  </layer>
</scene>
