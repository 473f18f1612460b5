<?xml version="1.0" encoding="UTF-8"?>
<scene name="Menu" background="#21142e"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schemas/scene.xsd">
  <bounds minx="0" miny="0" maxx="480" maxy="270"/>
  <property name="music" type="file" value="music/forest.ogg"/>
  <tileset file="tiles/forest.png" tilewidth="16" tileheight="16"/>

  <layer name="Sky" parallaxx="0"><texture file="backdrop/sky.pcx" repeat="x"/></layer>
  <layer name="Clouds" parallaxx="0.04"><texture file="backdrop/clouds.png" repeat="x"/></layer>
  <layer name="Mountains" parallaxx="0.1"><texture file="backdrop/mountains.tga" y="58" repeat="x"/></layer>
  <layer name="Hills" parallaxx="0.25"><texture file="backdrop/hills.png" y="126" repeat="x"/></layer>
  <layer name="Pines" parallaxx="0.5"><texture file="backdrop/pines.png" y="122" repeat="x"/></layer>

  <layer name="Glade">
    <texture file="scenery/maple.png" x="-12" y="85"/>
    <texture file="scenery/sapling.png" x="406" y="147"/>
    <texture file="scenery/bush.png" x="336" y="222"/>
    <gameobject><sprite file="actors/fox.aseprite#idle"/><position x="96" y="176"/></gameobject>
    <emitter file="effects/leaf.png" x="44" y="130" width="80" height="30" rate="1.4" seed="1"
             lifetime="4 6" speed="12 22" angle="40 80" spin="-120 120" endcolor="#ffffff00"/>
    <emitter name="Fireflies" file="effects/mote.png" x="240" y="175" width="480" height="90" rate="6" burst="12"
             lifetime="2 5" speed="2 9" startcolor="#fff3b0" endcolor="#f59a2e00" blend="additive"/>
  </layer>
  <layer name="Plants" y="192">
    <tiles>
      20 18 19  . 20 21 20 19  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
       .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  . 18 20 18 18 19 19
       .  .  .  .  .  .  .  .  . 20 18 20 21 19 20 18  .  .  . 20 18 19 20 19  .  .  .  .  .  .
    </tiles>
  </layer>
  <layer name="Ground" y="208">
    <tiles>
       1  1  1  1  1  1  1  1  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
       4  4 14  4 14  4  4  4  5  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  0  1 13 13 13  1
       4  4  4  4 14  4  4  4 10 13  1  1  1  1 13 13 13 13  1 13  1  1  1  1  9 14 14  4  4  4
       4  4 14  4  4  4 14  4  4  4  4  4  4  4 14  4  4  4 14 14  4  4 14  4  4  4  4  4  4  4
    </tiles>
  </layer>

  <layer name="Buttons">
    <text font="fonts/foxfire.ttf" size="40" x="243" y="33" origin="top" color="#b8402a">FOXFIRE</text>
    <text name="Title" font="fonts/foxfire.ttf" size="40" x="240" y="30" origin="top" color="#ffd24d">FOXFIRE</text>
    <texture file="ui/keys.png" x="240.5" y="261.5" anchor="pivot"/>
    <gameobject name="Play" type="button"><sprite file="ui/play.png"/><position x="200" y="140"/></gameobject>
    <gameobject name="Quit" type="button"><sprite file="ui/quit.png"/><position x="200" y="180"/></gameobject>
  </layer>
</scene>
