<scene name="Saved" background="#102030">
  <property name="next" type="file" value="level.xml"/>
  <camera follow="1" lag="0.5"/>
  <tileset name="Gems" file="gem.png" tilewidth="16" tileheight="16"><tile id="5" sensor="1" type="spikes"/></tileset>
  <layer id="0" name="Ground" y="64">
    <texture name="Moon" file="gem.png" x="3" y="-40" repeat="x"/>
    <tiles solid="1">0 1 2 3 4 5</tiles>
  </layer>
  <layer id="1" name="Actors">
    <gameobject id="1" name="Hero" collider="circle">
      <sprite file="gem.ani"/><position x="8" y="8"/><direction x="1"/><speed value="16"/>
      <property name="health" type="int" value="3"/>
      <text name="Tag" font="foxfire.ttf">Hero</text>
    </gameobject>
    <gameobject id="2" name="Hat" attach="1"><sprite file="gem.ani"/><position x="8" y="-4"/></gameobject>
    <gameobject id="3" name="Coin" collidable="1"><sprite file="gem.ani"/><position x="20" y="8"/></gameobject>
    <gameobject id="4" name="Taken"><sprite file="gem.ani"/></gameobject>
    <emitter name="Smoke" file="gem.ani" rate="8" lifetime="1" speed="5 9"/>
  </layer>
</scene>
