<?xml version="1.0" encoding="UTF-8"?>
<!-- It shows in front of a level, which its background dims. -->
<scene name="Pause" background="#21142eb0"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schemas/scene.xsd">
  <bounds minx="0" miny="0" maxx="480" maxy="270"/>
  <layer name="Buttons">
    <text font="fonts/foxfire.ttf" size="40" x="240" y="50" origin="top" color="#ffd24d">PAUSED</text>
    <gameobject name="Play" type="button"><sprite file="ui/play.png"/><position x="200" y="120"/></gameobject>
    <gameobject name="Quit" type="button"><sprite file="ui/quit.png"/><position x="200" y="160"/></gameobject>
  </layer>
</scene>
