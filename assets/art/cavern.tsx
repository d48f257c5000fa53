<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cavern" tilewidth="16" tileheight="16" tilecount="1300" columns="20">
 <image source="cavern.png" width="320" height="1040"/>
 <tile id="0">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ladder" type="bool" value="true"/>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="breakable" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="6" duration="180"/>
   <frame tileid="779" duration="180"/>
   <frame tileid="798" duration="180"/>
   <frame tileid="799" duration="180"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="899" duration="180"/>
   <frame tileid="899" duration="180"/>
   <frame tileid="918" duration="180"/>
   <frame tileid="919" duration="180"/>
   <frame tileid="918" duration="180"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="130"/>
   <frame tileid="1079" duration="130"/>
   <frame tileid="1094" duration="130"/>
   <frame tileid="1095" duration="130"/>
   <frame tileid="1095" duration="130"/>
   <frame tileid="1095" duration="130"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="130"/>
   <frame tileid="1096" duration="130"/>
   <frame tileid="1097" duration="130"/>
   <frame tileid="1098" duration="130"/>
   <frame tileid="1099" duration="130"/>
   <frame tileid="1096" duration="130"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="130"/>
   <frame tileid="1096" duration="130"/>
   <frame tileid="1096" duration="130"/>
   <frame tileid="1096" duration="130"/>
   <frame tileid="1096" duration="130"/>
   <frame tileid="1114" duration="130"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="180"/>
   <frame tileid="938" duration="180"/>
   <frame tileid="938" duration="180"/>
   <frame tileid="939" duration="180"/>
   <frame tileid="958" duration="180"/>
   <frame tileid="939" duration="180"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="400"/>
   <frame tileid="1155" duration="400"/>
   <frame tileid="1156" duration="400"/>
   <frame tileid="1157" duration="400"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="180"/>
   <frame tileid="959" duration="180"/>
   <frame tileid="959" duration="180"/>
   <frame tileid="978" duration="180"/>
   <frame tileid="979" duration="180"/>
   <frame tileid="978" duration="180"/>
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="400"/>
   <frame tileid="1158" duration="400"/>
   <frame tileid="1159" duration="400"/>
   <frame tileid="1174" duration="400"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="300"/>
   <frame tileid="998" duration="300"/>
   <frame tileid="998" duration="300"/>
   <frame tileid="999" duration="300"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="300"/>
   <frame tileid="1018" duration="300"/>
   <frame tileid="1019" duration="300"/>
   <frame tileid="1038" duration="300"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="300"/>
   <frame tileid="1039" duration="300"/>
   <frame tileid="1058" duration="300"/>
   <frame tileid="1059" duration="300"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="300"/>
   <frame tileid="1074" duration="300"/>
   <frame tileid="1074" duration="300"/>
   <frame tileid="1075" duration="300"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="300"/>
   <frame tileid="1076" duration="300"/>
   <frame tileid="1077" duration="300"/>
   <frame tileid="1078" duration="300"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="180"/>
   <frame tileid="839" duration="180"/>
   <frame tileid="839" duration="180"/>
   <frame tileid="858" duration="180"/>
   <frame tileid="859" duration="180"/>
   <frame tileid="858" duration="180"/>
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="180"/>
   <frame tileid="878" duration="180"/>
   <frame tileid="878" duration="180"/>
   <frame tileid="879" duration="180"/>
   <frame tileid="898" duration="180"/>
   <frame tileid="879" duration="180"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="400"/>
   <frame tileid="1115" duration="400"/>
   <frame tileid="1116" duration="400"/>
   <frame tileid="1117" duration="400"/>
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="400"/>
   <frame tileid="1118" duration="400"/>
   <frame tileid="1119" duration="400"/>
   <frame tileid="1134" duration="400"/>
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="400"/>
   <frame tileid="1135" duration="400"/>
   <frame tileid="1136" duration="400"/>
   <frame tileid="1137" duration="400"/>
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="400"/>
   <frame tileid="1138" duration="400"/>
   <frame tileid="1139" duration="400"/>
   <frame tileid="1154" duration="400"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="818" duration="180"/>
   <frame tileid="819" duration="180"/>
   <frame tileid="838" duration="180"/>
   <frame tileid="819" duration="180"/>
  </animation>
 </tile>
 <tile id="740">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="758" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="759" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="778" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="740">
   <wangcolor name="Ground" color="#55ba45" tile="740" probability="1"/>
   <wangtile tileid="740" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="741" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="742" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="743" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="744" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="745" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="747" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="748" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="749" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="750" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="751" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="752" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="760" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="761" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="762" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="763" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="764" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="765" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="766" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="767" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="768" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="769" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="770" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="771" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="772" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="773" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="780" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="781" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="782" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="783" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="784" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="785" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="786" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="787" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="788" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="789" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="790" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="791" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="792" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="793" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="800" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="801" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="802" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="803" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="804" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="805" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="806" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="807" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="808" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="809" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="810" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="811" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="812" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="813" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="820" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="821" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="822" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="823" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="824" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="825" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="826" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="827" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="828" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="829" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="830" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="831" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="832" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="833" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="840" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="841" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="842" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="843" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="844" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="845" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="846" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="847" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="848" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="849" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="850" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="851" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="852" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="853" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="861" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="862" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="863" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="864" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="865" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="866" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="868" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="869" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="870" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="871" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="872" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="873" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="880" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="881" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="882" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="883" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="884" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="885" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="887" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="888" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="889" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="890" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="891" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="892" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="900" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="901" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="902" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="903" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="904" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="905" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="906" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="907" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="908" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="909" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="910" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="911" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="912" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="913" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="920" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="921" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="922" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="923" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="924" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="925" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="926" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="927" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="928" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="929" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="930" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="931" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="932" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="933" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="940" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="941" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="942" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="943" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="944" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="945" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="946" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="947" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="948" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="949" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="950" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="951" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="952" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="953" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="960" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="961" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="962" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="963" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="964" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="965" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="966" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="967" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="968" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="969" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="970" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="971" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="972" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="973" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="980" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="981" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="982" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="983" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="984" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="985" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="986" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="987" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="988" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="989" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="990" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="991" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="992" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="993" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1001" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1002" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1003" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1004" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1005" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1006" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1008" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1009" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1010" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1011" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1012" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1013" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
  <wangset name="Back wall" type="edge" tile="817">
   <wangcolor name="Back wall" color="#a06040" tile="817" probability="1"/>
   <wangtile tileid="754" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="755" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="756" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="757" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="774" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="775" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="776" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="777" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="794" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="795" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="796" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="797" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="814" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="815" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="816" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="817" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="834" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="835" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="836" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="837" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="854" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="855" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="856" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="857" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="874" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="875" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="876" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="877" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="894" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="895" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="896" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="897" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="914" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="915" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="916" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="917" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="934" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="935" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="936" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="937" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="954" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="955" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="956" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="957" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="974" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="975" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="976" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="977" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="994" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="995" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="996" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="997" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1014" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="1015" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1016" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1017" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1034" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1035" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1036" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1037" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1054" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1055" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1056" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1057" wangid="0,0,0,0,0,0,0,0"/>
   <properties>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
  <wangset name="Ledge" type="edge" tile="7">
   <wangcolor name="Ledge" color="#fbdb3c" tile="7" probability="1"/>
   <wangtile tileid="7" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Perch" type="edge" tile="11">
   <wangcolor name="Perch" color="#f35549" tile="11" probability="1"/>
   <wangtile tileid="11" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Deep ground" type="mixed" tile="1020">
   <wangcolor name="Deep ground" color="#3c2c5c" tile="1020" probability="1"/>
   <wangtile tileid="758" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="759" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="778" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1020" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1021" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1022" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="1023" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1024" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="1025" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="1027" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1028" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1029" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="1030" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1031" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="1032" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="1040" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1041" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1042" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="1043" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="1044" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1045" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="1046" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1047" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1048" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1049" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="1050" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="1051" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1052" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="1053" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1060" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1061" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1062" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1063" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1064" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1065" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1066" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1067" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1068" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1069" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1070" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1071" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1072" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1073" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1080" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1081" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1082" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1083" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1084" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1085" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1086" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1087" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1088" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1089" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1090" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1091" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1092" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1093" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1100" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1101" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1102" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1103" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1104" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1105" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1106" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1107" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1108" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1109" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1110" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1111" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1112" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1113" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1120" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1121" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1122" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1123" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1124" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1125" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1126" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1127" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1128" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1129" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1130" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1131" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1132" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1133" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1141" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1142" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1143" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1144" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1145" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1146" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1148" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1149" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1150" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1151" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1152" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1153" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1160" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1161" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1162" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="1163" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1164" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="1165" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="1167" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1168" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="1169" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="1170" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="1171" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="1172" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="1180" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1181" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1182" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="1183" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="1184" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1185" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="1186" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1187" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1188" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1189" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="1190" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="1191" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="1192" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="1193" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1200" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1201" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1202" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1203" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1204" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1205" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1206" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1207" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1208" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1209" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1210" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1211" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1212" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1213" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1220" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1221" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1222" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1223" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1224" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1225" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1226" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1227" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1228" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1229" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1230" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1231" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1232" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1233" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1240" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1241" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1242" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1243" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1244" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1245" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1246" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1247" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1248" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1249" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1250" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1252" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1253" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1260" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1261" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1262" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1263" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1264" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1265" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1266" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1267" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1268" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1269" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1270" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1271" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1272" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1273" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1281" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1282" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1283" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1284" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1285" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1286" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1288" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1289" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1290" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1291" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1292" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1293" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-inside-of" value="Ground"/>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
