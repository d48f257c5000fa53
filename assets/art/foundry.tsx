<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="foundry" tilewidth="16" tileheight="16" tilecount="1100" columns="20">
 <image source="foundry.png" width="320" height="880"/>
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
   <frame tileid="579" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="599" duration="180"/>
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
 <tile id="18">
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="618" duration="260"/>
   <frame tileid="618" duration="260"/>
   <frame tileid="619" duration="260"/>
   <frame tileid="618" duration="260"/>
   <frame tileid="618" duration="260"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="180"/>
   <frame tileid="638" duration="180"/>
   <frame tileid="639" duration="180"/>
   <frame tileid="658" duration="180"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="180"/>
   <frame tileid="659" duration="180"/>
   <frame tileid="678" duration="180"/>
   <frame tileid="679" duration="180"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="180"/>
   <frame tileid="758" duration="180"/>
   <frame tileid="759" duration="180"/>
   <frame tileid="778" duration="180"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="110"/>
   <frame tileid="818" duration="110"/>
   <frame tileid="819" duration="110"/>
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="110"/>
   <frame tileid="838" duration="110"/>
   <frame tileid="839" duration="110"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="400"/>
   <frame tileid="876" duration="400"/>
   <frame tileid="877" duration="400"/>
   <frame tileid="878" duration="400"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="180"/>
   <frame tileid="698" duration="180"/>
   <frame tileid="699" duration="180"/>
   <frame tileid="718" duration="180"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="180"/>
   <frame tileid="719" duration="180"/>
   <frame tileid="738" duration="180"/>
   <frame tileid="739" duration="180"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="180"/>
   <frame tileid="779" duration="180"/>
   <frame tileid="798" duration="180"/>
   <frame tileid="799" duration="180"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="110"/>
   <frame tileid="858" duration="110"/>
   <frame tileid="859" duration="110"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="110"/>
   <frame tileid="874" duration="110"/>
   <frame tileid="875" duration="110"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="400"/>
   <frame tileid="879" duration="400"/>
   <frame tileid="894" duration="400"/>
   <frame tileid="895" duration="400"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="600"/>
   <frame tileid="896" duration="600"/>
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="558" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="559" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="578" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="746">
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
 <tile id="753">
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
 <tile id="860">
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
 <tile id="867">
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
 <tile id="886">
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
 <tile id="893">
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
 <tile id="1000">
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
 <tile id="1007">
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
 <tile id="1026">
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
 <tile id="1033">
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
 <wangsets>
  <wangset name="Ground" type="mixed" tile="540">
   <wangcolor name="Ground" color="#55ba45" tile="540" probability="1"/>
   <wangtile tileid="540" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="541" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="542" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="543" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="544" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="545" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="547" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="548" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="549" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="550" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="552" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="560" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="561" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="562" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="563" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="564" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="565" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="566" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="567" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="568" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="569" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="570" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="571" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="572" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="573" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="580" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="581" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="582" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="583" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="584" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="585" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="586" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="587" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="588" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="589" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="590" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="591" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="592" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="593" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="600" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="601" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="602" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="603" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="604" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="605" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="606" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="607" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="609" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="610" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="611" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="612" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="620" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="621" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="622" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="623" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="624" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="625" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="626" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="627" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="628" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="629" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="630" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="631" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="632" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="633" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="640" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="641" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="642" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="643" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="644" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="645" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="646" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="647" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="648" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="649" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="650" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="651" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="652" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="653" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="661" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="662" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="663" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="664" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="665" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="666" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="668" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="669" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="670" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="671" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="672" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="673" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="680" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="681" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="682" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="683" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="684" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="685" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="687" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="688" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="689" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="690" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="691" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="692" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="700" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="701" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="702" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="703" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="704" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="705" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="706" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="707" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="708" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="709" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="710" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="711" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="712" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="713" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="720" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="721" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="722" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="723" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="724" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="725" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="726" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="727" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="728" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="729" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="730" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="731" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="732" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="733" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="740" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="741" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="742" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="743" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="744" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="745" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="746" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="747" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="748" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="749" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="750" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="751" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="752" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="753" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="760" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="761" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="762" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="763" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="764" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="765" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="766" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="767" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="768" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="769" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="770" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="771" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="772" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="773" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="780" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="781" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="782" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="783" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="784" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="785" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="786" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="787" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="788" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="789" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="790" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="791" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="792" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="793" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="801" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="802" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="803" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="804" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="805" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="806" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="808" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="809" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="810" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="811" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="812" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="813" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
  <wangset name="Back wall" type="edge" tile="617">
   <wangcolor name="Back wall" color="#a06040" tile="617" probability="1"/>
   <wangtile tileid="554" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="555" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="556" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="557" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="574" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="575" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="576" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="577" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="594" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="595" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="596" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="597" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="614" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="615" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="616" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="617" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="634" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="635" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="636" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="637" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="654" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="655" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="656" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="657" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="674" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="676" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="677" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="694" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="695" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="696" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="697" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="714" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="715" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="716" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="717" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="734" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="735" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="736" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="737" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="754" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="755" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="756" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="757" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="774" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="775" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="776" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="777" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="794" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="795" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="796" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="797" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="814" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="815" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="816" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="817" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="834" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="835" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="836" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="837" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="854" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="855" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="856" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="857" wangid="0,0,0,0,0,0,0,0"/>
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
  <wangset name="Deep ground" type="mixed" tile="820">
   <wangcolor name="Deep ground" color="#3c2c5c" tile="820" probability="1"/>
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="559" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="578" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="820" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="821" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="822" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="823" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="824" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="825" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="827" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="828" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="829" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="830" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="831" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="832" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="840" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="841" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="842" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="843" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="844" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="845" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="846" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="847" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="848" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="849" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="850" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="851" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="852" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="853" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="860" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="861" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="862" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="863" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="864" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="865" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="866" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="867" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="868" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="869" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="870" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="871" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="872" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="873" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="880" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="881" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="882" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="883" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="884" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="885" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="886" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="887" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="888" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="889" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="890" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="891" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="892" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="893" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="900" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="901" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="902" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="903" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="904" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="905" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="906" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="907" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="908" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="909" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="910" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="911" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="912" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="913" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="920" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="921" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="922" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="923" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="924" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="925" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="926" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="927" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="928" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="929" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="930" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="931" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="932" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="933" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="941" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="942" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="943" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="944" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="945" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="946" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="948" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="949" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="950" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="951" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="952" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="953" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="960" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="961" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="962" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="963" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="964" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="965" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="967" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="968" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="969" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="970" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="971" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="972" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="980" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="981" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="982" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="983" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="984" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="985" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="986" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="987" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="988" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="989" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="990" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="991" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="992" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="993" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="1000" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1001" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1002" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1003" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1004" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1005" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1006" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1007" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="1008" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="1009" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1010" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="1011" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="1012" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="1013" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="1020" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1021" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1022" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1023" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1024" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1025" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1026" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1027" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="1028" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="1029" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="1030" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1031" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="1032" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="1033" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="1040" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1041" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1042" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1043" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1044" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1045" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1046" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1047" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="1048" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="1049" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="1050" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="1051" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1052" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="1053" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="1060" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1061" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1062" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1063" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1064" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1065" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1066" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1067" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="1068" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="1069" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="1070" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1071" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="1072" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="1073" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="1081" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1082" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1083" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1084" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1085" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1086" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="1088" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="1089" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="1090" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="1091" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="1092" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="1093" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-inside-of" value="Ground"/>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
