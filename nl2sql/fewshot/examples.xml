<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written examples; the links of each run on the demo. `names` are masked in the question's shape.
     One with <think> also teaches planning, and its <part>s are the split. <typed> follows up the example before it. -->
<examples>
  <example names="海康威视">
    <question>海康威视的官网、总经理和成立日期</question>
    <think>Classify: website, manager, founding date.
Reason: all are attributes of one company.
Conclude: one query.</think>
    <links><step id="q1"><entity name="海康威视"/>
      <select>LC_StockArchives.Website</select><select>LC_StockArchives.GeneralManager</select><select>LC_StockArchives.EstablishmentDate</select>
    </step></links>
  </example>
  <example names="五粮液">
    <question>五粮液2020年上半年哪天成交额最大，当天涨了多少？</question>
    <think>Classify: a peak day and its change.
Reason: both are on one daily row.
Conclude: one query.</think>
    <links><step id="q1"><entity name="五粮液"/><period from="2020-01-01" to="2020-06-30"/>
      <select id="day">role.date</select><select>role.amount</select><select>role.change</select>
      <order desc="true">role.amount</order><limit n="1"/>
    </step></links>
  </example>
  <example names="五粮液">
    <typed>那天之后的第一个交易日收在多少？</typed>
    <question>五粮液2020年上半年成交额最大那天之后的第一个交易日，收盘价是多少？</question>
    <think>Classify: a closing price.
Reason: the stock and the day come from q1.
Conclude: one query.</think>
    <links><step id="q2"><entity of="q1"/><period after="q1.day" pick="first"/>
      <select>role.date</select><select>role.close</select>
    </step></links>
  </example>
  <example>
    <question>2020年净利润排前五的公司</question>
    <think>Classify: a ranking.
Reason: one figure of each company's report.
Conclude: one query.</think>
    <links><step id="q1"><period from="2020-01-01" to="2020-12-31"/>
      <select>role.name</select><select id="profit">role.net_profit</select><order desc="true">role.net_profit</order><limit n="5"/>
    </step></links>
  </example>
  <example>
    <typed>这几家里第二年股价表现最差的呢？</typed>
    <question>2020年净利润前五的公司中，2021年涨幅最低的是哪家？</question>
    <think>Classify: the worst return.
Reason: among q1's companies, a year later.
Conclude: one query.</think>
    <links><step id="q2"><entity of="q1"/><period from="2021-01-01" to="2021-12-31"/>
      <group>role.name</group><select id="gain">measure.period_return()</select><order>q2.gain</order><limit n="1"/>
    </step></links>
  </example>
  <example names="三一重工">
    <question>三一重工2020年开过几场股东大会？同年对外担保一共多少钱？</question>
    <think>Classify: a count of meetings; a total of guarantees.
Reason: two kinds of record.
Conclude: split.</think>
    <part>三一重工2020年开过几场股东大会？</part><part>三一重工2020年对外担保一共多少钱？</part>
    <links><step id="q1" from="LC_SMAttendInfo"><entity name="三一重工"/><period from="2020-01-01" to="2020-12-31"/>
      <select label="股东大会场数">COUNT(*)</select></step>
      <step id="q1b"><entity name="三一重工"/><period from="2020-01-01" to="2020-12-31"/>
      <select label="担保总额">SUM(LC_Warrant.LatestGuaranteeSum)</select>
    </step></links>
  </example>
  <example>
    <question>2021年营收第二高的公司，年底市值有多大？</question>
    <think>Classify: a ranked company; its market cap.
Reason: reports, then quotes of the one found.
Conclude: split.</think>
    <part>2021年营收第二高的公司是哪家？</part><part>该公司2021年底的市值是多少？</part>
    <links><step id="q1"><period from="2021-01-01" to="2021-12-31"/>
      <select>role.name</select><order desc="true">role.revenue</order><limit n="1" offset="1"/></step>
      <step id="q1b"><entity of="q1"/><period from="2021-01-01" to="2021-12-31" pick="last"/><select>role.market_cap</select>
    </step></links>
  </example>
  <example names="泸州老窖">
    <question>泸州老窖2021年的毛利率是否高于同一级行业其他公司的平均水平？差几个百分点？</question>
    <think>Classify: a margin against its peers' mean.
Reason: the peers depend on the company's industry.
Conclude: split.</think>
    <part>泸州老窖的一级行业和2021年毛利率</part><part>该行业其他公司2021年的平均毛利率，与它相比如何？</part>
    <links><step id="q1"><entity name="泸州老窖"/><period from="2021-01-01" to="2021-12-31"/>
      <select id="trade">role.industry</select><select id="own">measure.gross_margin()</select></step>
      <step id="q1b"><entity name="泸州老窖" exclude="true"/><period from="2021-01-01" to="2021-12-31"/><filter>role.industry = q1.trade</filter>
      <select id="mean" label="同行平均">AVG(measure.gross_margin())</select><select label="高于同行">q1.own > q1b.mean</select>
      <select label="差距" unit="百分点">q1.own - q1b.mean</select>
    </step></links>
  </example>
  <example names="美的集团">
    <question>美的集团2021年末的存货比2019年末多了多少，增幅多大？</question>
    <links><step id="q1"><entity name="美的集团"/><period to="2019-12-31"/><select id="old" label="2019年末存货">role.inventory</select></step>
      <step id="q1b"><entity name="美的集团"/><period to="2021-12-31"/><select id="new" label="2021年末存货">role.inventory</select>
      <select label="增加额">q1b.new - q1.old</select><select label="增幅">measure.growth(q1b.new, q1.old)</select>
    </step></links>
  </example>
  <example names="恒瑞医药">
    <question>恒瑞医药2021年三季度单季的归母净利润和同比增速</question>
    <links><step id="q1"><entity name="恒瑞医药"/><period from="2021-07-01" to="2021-09-30"/>
      <select id="v" label="单季归母净利润">measure.single_quarter(role.parent_profit)</select><select label="同比">measure.yoy(q1.v)</select>
    </step></links>
  </example>
  <example names="上汽集团">
    <question>上汽集团2020年半年报母公司口径的固定资产是多少万元？</question>
    <links><step id="q1"><entity name="上汽集团"/><period to="2020-06-30"/>
      <filter>LC_BalanceSheetAll.IfMerged = '母公司报表'</filter><select show="万元">LC_BalanceSheetAll.FixedAssets</select>
    </step></links>
  </example>
  <example>
    <question>2020年7月6日有多少只股票涨幅超过4%，占当天交易股票的比例是多少？</question>
    <think>Classify: a count and its share.
Reason: both are over one day's quotes.
Conclude: one query.</think>
    <links><step id="q1"><period from="2020-07-06" to="2020-07-06"/>
      <select id="n" label="股票数">COUNT_IF(role.change > 4)</select><select label="占比" unit="%">100 * q1.n / COUNT(*)</select>
    </step></links>
  </example>
  <example>
    <question>2019到2021年每年净利率都在15%以上的公司有几家？</question>
    <links><step id="q1" hidden="true"><period from="2019-01-01" to="2021-12-31" pick="annual"/>
      <filter>measure.net_margin() >= 15</filter><group>role.name</group><having>COUNT(*) = 3</having></step>
      <step id="q1b" from="q1"><select label="公司数">COUNT(*)</select>
    </step></links>
  </example>
  <example names="阳光电源">
    <question>阳光电源2020年有哪些天放量上涨且收盘站上20日均线？最长连涨了几天？</question>
    <links><step id="q1"><entity name="阳光电源"/><period from="2020-01-01" to="2020-12-31"/>
      <filter>measure.volume_up() AND measure.up() AND role.close > measure.ma(n => 20)</filter><select>role.date</select></step>
      <step id="q1b"><entity name="阳光电源"/><period from="2020-01-01" to="2020-12-31"/>
      <select label="最长连涨天数">measure.longest_streak(measure.up())</select>
    </step></links>
  </example>
  <example names="比亚迪">
    <question>比亚迪2021年各月的日均成交量，最高的三个月是哪些？</question>
    <links><step id="q1"><entity name="比亚迪"/><period from="2021-01-01" to="2021-12-31"/>
      <group id="month" label="月份">MONTH(role.date)</group><select id="v" label="日均成交量">AVG(role.volume)</select>
      <order desc="true">q1.v</order><limit n="3"/>
    </step></links>
  </example>
  <example names="万科A">
    <question>万科A最近一次临时股东大会在哪里开，谁主持？</question>
    <links><step id="q1"><entity name="万科A"/><filter>LC_SMAttendInfo.MeetingType = '临时股东大会'</filter>
      <select>role.date</select><select>LC_SMAttendInfo.Address</select><select>LC_SMAttendInfo.Presider</select>
      <order desc="true">role.date</order><limit n="1"/>
    </step></links>
  </example>
  <example>
    <question>2021年起始的担保里，哪家公司的笔数最多？涉及几个被担保方？</question>
    <links><step id="q1" from="LC_Warrant"><period from="2021-01-01" to="2021-12-31" on="LC_Warrant.GuaranteeBeginDate"/>
      <group>role.name</group><select id="n" label="笔数">COUNT(*)</select><select label="被担保方数">COUNT(DISTINCT LC_Warrant.SecuredParty)</select>
      <order desc="true">q1.n</order><limit n="1"/>
    </step></links>
  </example>
  <example>
    <typed>其中超过一亿的有几笔，合计多少？</typed>
    <question>2021年起始的担保笔数最多的公司，这些担保中超过一亿元的有几笔，合计多少？</question>
    <think>Classify: a count and a total.
Reason: q1's records, narrowed by amount.
Conclude: one query.</think>
    <links><step id="q2"><scope of="q1"/><entity of="q1"/><filter>LC_Warrant.LatestGuaranteeSum > 100000000</filter>
      <select label="笔数">COUNT(*)</select><select label="合计">SUM(LC_Warrant.LatestGuaranteeSum)</select>
    </step></links>
  </example>
  <example names="华夏基金">
    <question>华夏基金旗下各类型的基金分别有几只，平均设立规模多大？</question>
    <links><step id="q1" kind="fund" from="MF_FundArchives"><entity name="华夏基金" kind="fund_company"/>
      <group>MF_FundArchives.FundType</group><select label="只数">COUNT(*)</select><select label="平均设立规模">AVG(MF_FundArchives.FoundedSize)</select>
    </step></links>
  </example>
  <example>
    <question>2021年6月30日，港股里换手率最低的两只是什么？</question>
    <links><step id="q1" kind="hk"><period from="2021-06-30" to="2021-06-30"/>
      <select>role.name</select><select>role.turnover_rate</select><order>role.turnover_rate</order><limit n="2"/>
    </step></links>
  </example>
  <example names="格力电器|海尔智家">
    <question>Which had the higher ROE in 2020, 格力电器 or 海尔智家?</question>
    <think>Classify: one ratio of two companies.
Reason: the same kind of record for both.
Conclude: one query.</think>
    <links><step id="q1"><entity name="格力电器"/><entity name="海尔智家"/><period from="2020-01-01" to="2020-12-31"/>
      <select id="roe" label="ROE">measure.roe()</select><order desc="true">q1.roe</order>
    </step></links>
  </example>
  <example names="600900">
    <question>When did 600900 close lowest in 2020, and how many stocks fell that day?</question>
    <think>Classify: a day; a count of stocks.
Reason: the count needs the day found first.
Conclude: split.</think>
    <part>On which day of 2020 did 600900 close lowest?</part><part>How many stocks fell on that day?</part>
    <links><step id="q1"><entity code="600900"/><period from="2020-01-01" to="2020-12-31"/>
      <select>role.date</select><select>role.close</select><order>role.close</order><limit n="1"/></step>
      <step id="q1b"><period of="q1"/><filter>measure.down()</filter><select label="stocks that fell">COUNT(*)</select>
    </step></links>
  </example>
  <example>
    <question>哪些股东同时出现在2021年末至少三家公司的十大股东里？</question>
    <links><step id="q1" from="LC_MainSHListNew"><period to="2021-12-31"/>
      <group>LC_MainSHListNew.SHList</group><select id="n" label="公司数">COUNT(DISTINCT role.code)</select><having>q1.n >= 3</having>
    </step></links>
  </example>
  <example>
    <question>哪两家公司请的会计师事务所和法律顾问都相同？列出每一对</question>
    <links><step id="q1"><sql>SELECT a.AShareAbbr AS 公司一, b.AShareAbbr AS 公司二 FROM LC_StockArchives a JOIN LC_StockArchives b ON a.AccountingFirm = b.AccountingFirm AND a.LegalConsultant = b.LegalConsultant AND b.CompanyCode > a.CompanyCode</sql></step></links>
  </example>
</examples>
