<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="920" columns="20">
 <image source="meadow.png" width="320" height="736"/>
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
   <frame tileid="399" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="419" duration="180"/>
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
 <tile id="31">
  <animation>
   <frame tileid="31" duration="180"/>
   <frame tileid="438" duration="180"/>
   <frame tileid="439" duration="180"/>
   <frame tileid="458" duration="180"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="459" duration="180"/>
   <frame tileid="478" duration="180"/>
   <frame tileid="479" duration="180"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="180"/>
   <frame tileid="498" duration="180"/>
   <frame tileid="499" duration="180"/>
   <frame tileid="518" duration="180"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="180"/>
   <frame tileid="519" duration="180"/>
   <frame tileid="538" duration="180"/>
   <frame tileid="539" duration="180"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="180"/>
   <frame tileid="558" duration="180"/>
   <frame tileid="559" duration="180"/>
   <frame tileid="578" duration="180"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="320"/>
   <frame tileid="579" duration="320"/>
   <frame tileid="598" duration="320"/>
   <frame tileid="599" duration="320"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="320"/>
   <frame tileid="618" duration="320"/>
   <frame tileid="619" duration="320"/>
   <frame tileid="638" duration="320"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="360"/>
   <frame tileid="695" duration="360"/>
   <frame tileid="696" duration="360"/>
   <frame tileid="697" duration="360"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="320"/>
   <frame tileid="639" duration="320"/>
   <frame tileid="658" duration="320"/>
   <frame tileid="659" duration="320"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="320"/>
   <frame tileid="678" duration="320"/>
   <frame tileid="679" duration="320"/>
   <frame tileid="694" duration="320"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="360"/>
   <frame tileid="698" duration="360"/>
   <frame tileid="699" duration="360"/>
   <frame tileid="714" duration="360"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="180"/>
   <frame tileid="715" duration="180"/>
   <frame tileid="716" duration="180"/>
   <frame tileid="717" duration="180"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="280"/>
   <frame tileid="718" duration="280"/>
   <frame tileid="719" duration="280"/>
   <frame tileid="734" duration="280"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="280"/>
   <frame tileid="735" duration="280"/>
   <frame tileid="736" duration="280"/>
   <frame tileid="737" duration="280"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="240"/>
   <frame tileid="738" duration="240"/>
   <frame tileid="739" duration="240"/>
   <frame tileid="754" duration="240"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="260"/>
   <frame tileid="755" duration="260"/>
   <frame tileid="756" duration="260"/>
   <frame tileid="757" duration="260"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="360"/>
   <frame tileid="758" duration="360"/>
   <frame tileid="759" duration="360"/>
   <frame tileid="774" duration="360"/>
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398" probability="0.085">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="546">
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
 <tile id="553">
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
 <tile id="660">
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
 <tile id="667">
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
 <tile id="686">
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
 <tile id="693">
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
 <wangsets>
  <wangset name="Ground" type="mixed" tile="360">
   <wangcolor name="Ground" color="#55ba45" tile="360" probability="1"/>
   <wangtile tileid="360" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="361" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="362" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="363" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="367" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="368" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="369" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="370" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="371" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="372" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="380" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="381" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="382" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="383" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="384" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="385" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="387" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="388" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="389" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="390" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="391" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="393" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="400" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="401" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="402" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="403" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="404" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="405" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="406" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="407" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="408" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="409" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="410" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="411" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="412" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="413" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="420" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="421" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="422" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="423" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="424" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="425" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="426" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="427" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="428" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="429" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="430" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="431" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="432" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="433" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="440" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="441" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="442" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="443" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="445" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="446" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="447" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="448" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="449" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="450" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="451" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="452" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="453" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="460" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="461" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="462" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="463" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="464" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="465" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="466" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="467" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="468" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="469" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="470" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="472" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="473" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="484" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="485" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="488" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="489" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="490" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="491" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="492" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="493" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="500" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="501" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="502" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="503" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="504" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="505" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="507" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="508" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="509" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="510" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="511" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="512" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="520" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="521" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="522" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="523" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="524" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="525" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="526" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="527" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="528" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="529" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="530" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="531" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="532" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="533" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="540" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="541" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="543" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="544" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="545" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="547" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="548" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="550" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="551" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="552" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="553" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="560" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="561" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="562" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="563" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="564" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="565" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="566" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="568" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="569" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="570" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="571" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="572" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="573" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="580" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="581" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="582" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="583" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="584" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="585" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="586" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="587" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="588" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="589" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="590" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="591" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="592" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="593" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="600" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="601" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="602" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="603" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="604" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="605" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="606" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="607" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="608" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="609" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="610" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="611" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="612" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="613" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="621" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="622" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="623" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="624" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="625" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="626" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="628" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="629" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="630" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="631" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="632" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="633" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
  <wangset name="Back wall" type="edge" tile="437">
   <wangcolor name="Back wall" color="#a06040" tile="437" probability="1"/>
   <wangtile tileid="374" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="375" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="376" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="377" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="394" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="395" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="396" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="397" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="414" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="415" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="416" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="434" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="435" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="436" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="437" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="454" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="455" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="456" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="457" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="474" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="475" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="476" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="477" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="494" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="495" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="496" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="497" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="515" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="516" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="517" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="534" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="535" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="536" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="537" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="554" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="555" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="556" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="557" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="574" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="575" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="576" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="594" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="595" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="596" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="597" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="614" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="615" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="616" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="617" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="634" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="635" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="636" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="637" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="654" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="655" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="656" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="657" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="676" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,0,0,0,0"/>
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
  <wangset name="Deep ground" type="mixed" tile="640">
   <wangcolor name="Deep ground" color="#3c2c5c" tile="640" probability="1"/>
   <wangtile tileid="378" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="379" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="398" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="640" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="641" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="642" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="643" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="644" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="645" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="647" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="648" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="649" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="650" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="651" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="652" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="660" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="661" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="662" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="663" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="664" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="665" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="666" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="667" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="668" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="669" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="670" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="671" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="672" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="673" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="680" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="681" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="682" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="683" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="684" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="685" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="686" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="687" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="688" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="689" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="690" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="691" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="692" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="693" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="700" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="701" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="702" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="703" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="704" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="705" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="706" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="707" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="708" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="709" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="710" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="711" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="712" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="713" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="720" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="721" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="722" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="723" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="724" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="725" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="726" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="727" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="728" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="729" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="730" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="731" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="732" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="733" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="740" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="741" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="742" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="743" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="744" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="745" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="746" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="747" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="748" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="749" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="750" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="751" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="752" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="753" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="761" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="762" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="763" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="764" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="765" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="766" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="768" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="769" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="770" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="771" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="772" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="773" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="780" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="781" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="782" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="783" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="784" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="785" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="787" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="788" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="789" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="790" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="791" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="792" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="800" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="801" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="802" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="803" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="804" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="805" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="806" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="807" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="808" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="809" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="810" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="811" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="812" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="813" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="820" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="821" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="822" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="823" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="824" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="825" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="826" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="827" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="828" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="829" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="830" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="831" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="832" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="833" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="840" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="841" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="842" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="843" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="844" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="845" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="846" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="847" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="848" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="849" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="850" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="851" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="852" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="853" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="860" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="861" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="862" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="863" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="864" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="865" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="866" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="867" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="868" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="869" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="870" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="871" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="872" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="873" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="880" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="881" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="882" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="883" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="884" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="885" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="886" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="887" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="888" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="889" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="890" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="891" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="892" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="893" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="901" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="902" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="903" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="904" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="905" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="906" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="908" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="909" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="910" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="911" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="912" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="913" wangid="1,0,0,0,0,0,1,0"/>
   <properties>
    <property name="modex-inside-of" value="Ground"/>
    <property name="modex-repeat" type="int" value="2"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
