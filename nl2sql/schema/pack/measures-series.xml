<?xml version="1.0" encoding="UTF-8"?>
<!-- Measures over any series of one subject's rows. Windows get the subject's partition and date order from the compiler. -->
<pack>
  <measure name="lag" label="前值" en="earlier value"
           note="往前第n行（交易日或报告期）的值">
    <parameter name="x"/> <parameter name="n">1</parameter>
    <formula>LAG(x, n) OVER ()</formula>
  </measure>
  <measure name="lead" label="后值" en="later value"
           note="往后第n行（交易日或报告期）的值">
    <parameter name="x"/> <parameter name="n">1</parameter>
    <formula>LEAD(x, n) OVER ()</formula>
  </measure>
  <measure name="first" label="期初值" en="first value" aggregate="true"
           note="区间内第一行的值">
    <parameter name="x">role.close</parameter>
    <formula>ARG_MIN(x, role.date)</formula>
  </measure>
  <measure name="last" label="期末值" en="last value" aggregate="true"
           note="区间内最后一行的值">
    <parameter name="x">role.close</parameter>
    <formula>ARG_MAX(x, role.date)</formula>
  </measure>
  <measure name="growth" label="增长率" en="growth" unit="%"
           note="增量除以基期的绝对值">
    <parameter name="x"/> <parameter name="base"/>
    <formula>(x - base) / ABS(base) * 100</formula>
  </measure>
  <measure name="row_number" label="行号" en="row number" helper="true">
    <formula>ROW_NUMBER() OVER ()</formula>
  </measure>
  <measure name="month_number" label="月序号" en="month number" helper="true">
    <formula>YEAR(role.date) * 12 + MONTH(role.date)</formula>
  </measure>
  <!-- Rounded, so that float noise never decides which of two equal averages is higher. -->
  <measure name="ma" label="移动平均" en="moving average" raw_prices="true"
           words="均线|日均线|日线|ma"
           note="含当日的最近n个交易日，不足n日则无值">
    <parameter name="n"/> <parameter name="x">role.close</parameter>
    <formula>CASE WHEN COUNT(x) OVER (ROWS n - 1 PRECEDING) = n THEN ROUND(AVG(x) OVER (ROWS n - 1 PRECEDING), 8) END</formula>
  </measure>
  <measure name="moving_sum" label="滚动合计" en="moving sum"
           note="含当日的最近n个交易日，不足n日则无值">
    <parameter name="n"/> <parameter name="x"/>
    <formula>CASE WHEN COUNT(x) OVER (ROWS n - 1 PRECEDING) = n THEN SUM(x) OVER (ROWS n - 1 PRECEDING) END</formula>
  </measure>
  <measure name="moving_deviation" label="滚动标准差" en="moving deviation"
           note="含当日的最近n个交易日的样本标准差">
    <parameter name="n"/> <parameter name="x">role.close</parameter>
    <formula>
      CASE WHEN COUNT(x) OVER (ROWS n - 1 PRECEDING) = n THEN STDDEV_SAMP(x) OVER (ROWS n - 1 PRECEDING) END
    </formula>
  </measure>
  <!-- The recursion in closed form, restarted every 500 rows so that its powers stay within a double. -->
  <measure name="ema_in_block" label="分段指数平均" en="blockwise exponential average" helper="true">
    <parameter name="q"/> <parameter name="x"/>
    <formula>
      SUM(x * CASE WHEN measure.row_number = 1 THEN 1 ELSE 1 - q END * POWER(q, -((measure.row_number - 1) % 500)))
      OVER (PARTITION BY measure.row_number - 1 - (measure.row_number - 1) % 500 ROWS UNBOUNDED PRECEDING) *
      POWER(q, (measure.row_number - 1) % 500)
    </formula>
  </measure>
  <measure name="ema_of_blocks" label="合并的指数平均" en="joined exponential average" helper="true">
    <parameter name="q"/> <parameter name="x"/>
    <formula>
      x + POWER(q, (measure.row_number - 1) % 500 + 1) * COALESCE(MAX(CASE WHEN measure.row_number % 500 = 0 THEN x
      END) OVER (ROWS BETWEEN 500 PRECEDING AND 1 PRECEDING), 0)
    </formula>
  </measure>
  <measure name="ema" label="指数移动平均" en="exponential moving average" raw_prices="true"
           words="ema"
           note="平滑系数2/(n+1)，自数据首日起算，n为2至60">
    <parameter name="n"/> <parameter name="x">role.close</parameter>
    <formula>
      CASE WHEN n &lt;= 60 THEN measure.ema_of_blocks((n - 1) / (n + 1), measure.ema_in_block((n - 1) / (n + 1), x))
      END
    </formula>
  </measure>
  <measure name="streak" label="连续天数" en="streak" unit="天"
           note="截至当日连续满足条件的交易日数，停牌日不计也不中断">
    <parameter name="condition"/>
    <formula>
      measure.row_number - COALESCE(MAX(CASE WHEN condition THEN NULL ELSE measure.row_number END) OVER (ROWS
      UNBOUNDED PRECEDING), 0)
    </formula>
  </measure>
  <measure name="run" label="区间内连续天数" en="run" unit="天" within="true"
           note="同streak，但从区间首日数起">
    <parameter name="condition"/>
    <formula>measure.streak(condition)</formula>
  </measure>
  <measure name="run_start" label="连续起始日" en="first day of the run" within="true" type="date"
           note="区间内本次连续的第一天">
    <parameter name="condition"/>
    <formula>MAX(CASE WHEN measure.streak(condition) = 1 THEN role.date END) OVER (ROWS UNBOUNDED PRECEDING)</formula>
  </measure>
  <measure name="longest_streak" label="最长连续天数" en="longest streak" unit="天" aggregate="true"
           note="只数区间内的交易日，停牌日不计也不中断">
    <parameter name="condition"/>
    <formula>MAX(measure.run(condition))</formula>
  </measure>
  <measure name="cross_above" label="上穿" en="crosses above" type="boolean"
           note="当日a高于b，前一交易日不高于">
    <parameter name="a"/> <parameter name="b"/>
    <formula>a > b AND measure.lag(a - b) &lt;= 0</formula>
  </measure>
  <measure name="cross_below" label="下穿" en="crosses below" type="boolean"
           note="当日a低于b，前一交易日不低于">
    <parameter name="a"/> <parameter name="b"/>
    <formula>a &lt; b AND measure.lag(a - b) >= 0</formula>
  </measure>
  <measure name="prior_high" label="此前最高" en="earlier high" raw_prices="true"
           note="不含当日；months、days、sessions任给其一，都不给则为全部数据">
    <parameter name="months"/> <parameter name="days"/> <parameter name="sessions"/> <parameter name="x">role.high</parameter>
    <formula>
      MAX(x) OVER (ORDER BY measure.month_number * 31 + DAY(role.date) RANGE BETWEEN 31 * months PRECEDING AND 1
      PRECEDING)
    </formula>
    <formula>
      MAX(x) OVER (ORDER BY DATE_DIFF('day', DATE '1970-01-01', role.date) RANGE BETWEEN days - 1 PRECEDING AND 1
      PRECEDING)
    </formula>
    <formula>MAX(x) OVER (ROWS BETWEEN sessions PRECEDING AND 1 PRECEDING)</formula>
    <formula>MAX(x) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)</formula>
  </measure>
  <measure name="prior_low" label="此前最低" en="earlier low" raw_prices="true"
           note="不含当日；months、days、sessions任给其一，都不给则为全部数据">
    <parameter name="months"/> <parameter name="days"/> <parameter name="sessions"/> <parameter name="x">role.low</parameter>
    <formula>
      MIN(x) OVER (ORDER BY measure.month_number * 31 + DAY(role.date) RANGE BETWEEN 31 * months PRECEDING AND 1
      PRECEDING)
    </formula>
    <formula>
      MIN(x) OVER (ORDER BY DATE_DIFF('day', DATE '1970-01-01', role.date) RANGE BETWEEN days - 1 PRECEDING AND 1
      PRECEDING)
    </formula>
    <formula>MIN(x) OVER (ROWS BETWEEN sessions PRECEDING AND 1 PRECEDING)</formula>
    <formula>MIN(x) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)</formula>
  </measure>
  <measure name="new_high" label="创新高" en="new high" type="boolean"
           words="新高"
           note="默认按盘中最高价，须严格高于此前；近一周为days=&gt;7，不给窗口则为上市以来">
    <parameter name="months"/> <parameter name="days"/> <parameter name="sessions"/> <parameter name="x">role.high</parameter>
    <formula>x > measure.prior_high(x => x, months => months)</formula>
    <formula>x > measure.prior_high(x => x, days => days)</formula>
    <formula>x > measure.prior_high(x => x, sessions => sessions)</formula>
    <formula>x > measure.prior_high(x => x)</formula>
    <stored for="days => 7">CS_StockPatterns.IfHighestHPriceRW = 1</stored>
    <stored for="months => 1">CS_StockPatterns.IfHighestHPriceRM = 1</stored>
    <stored for="months => 3">CS_StockPatterns.IfHighestHPriceRMThree = 1</stored>
    <stored for="months => 6">CS_StockPatterns.IfHighestHPriceRMSix = 1</stored>
    <stored for="months => 12">CS_StockPatterns.IfHighestHPriceRY = 1</stored>
    <stored>CS_StockPatterns.IfHighestHPriceSL = 1</stored>
    <stored for="days => 7, x => role.close">CS_StockPatterns.IfHighestCPriceRW = 1</stored>
    <stored for="months => 1, x => role.close">CS_StockPatterns.IfHighestCPriceRM = 1</stored>
    <stored for="months => 3, x => role.close">CS_StockPatterns.IfHighestCPriceRMThree = 1</stored>
    <stored for="months => 6, x => role.close">CS_StockPatterns.IfHighestCPriceRMSix = 1</stored>
    <stored for="months => 12, x => role.close">CS_StockPatterns.IfHighestCPriceRY = 1</stored>
    <stored for="x => role.close">CS_StockPatterns.IfHighestCPriceSL = 1</stored>
    <stored for="days => 7, x => role.volume">CS_StockPatterns.IfHighestTVolumeRW = 1</stored>
    <stored for="months => 1, x => role.volume">CS_StockPatterns.IfHighestTVolumeRM = 1</stored>
    <stored for="months => 3, x => role.volume">CS_StockPatterns.IfHighestTVRMThree = 1</stored>
    <stored for="months => 6, x => role.volume">CS_StockPatterns.IfHighestTVolumeRMSix = 1</stored>
    <stored for="months => 12, x => role.volume">CS_StockPatterns.IfHighestTVolumeRY = 1</stored>
    <stored for="x => role.volume">CS_StockPatterns.IfHighestTVolumeSL = 1</stored>
    <stored for="days => 7, x => role.amount">CS_StockPatterns.IfHighestTValueRW = 1</stored>
    <stored for="months => 1, x => role.amount">CS_StockPatterns.IfHighestTValueRM = 1</stored>
    <stored for="months => 3, x => role.amount">CS_StockPatterns.IfHighestTValueRMThree = 1</stored>
    <stored for="months => 6, x => role.amount">CS_StockPatterns.IfHighestTValueRMSix = 1</stored>
    <stored for="months => 12, x => role.amount">CS_StockPatterns.IfHighestTValueRY = 1</stored>
    <stored for="x => role.amount">CS_StockPatterns.IfHighestTValueSL = 1</stored>
  </measure>
  <measure name="new_low" label="创新低" en="new low" type="boolean"
           words="新低"
           note="默认按盘中最低价，须严格低于此前；近一周为days=&gt;7，不给窗口则为上市以来">
    <parameter name="months"/> <parameter name="days"/> <parameter name="sessions"/> <parameter name="x">role.low</parameter>
    <formula>x &lt; measure.prior_low(x => x, months => months)</formula>
    <formula>x &lt; measure.prior_low(x => x, days => days)</formula>
    <formula>x &lt; measure.prior_low(x => x, sessions => sessions)</formula>
    <formula>x &lt; measure.prior_low(x => x)</formula>
    <stored for="days => 7">CS_StockPatterns.IfLowestLPriceRW = 1</stored>
    <stored for="months => 1">CS_StockPatterns.IfLowestLPriceRM = 1</stored>
    <stored for="months => 3">CS_StockPatterns.IfLowestLPRMThree = 1</stored>
    <stored for="months => 6">CS_StockPatterns.IfLowestLPriceRMSix = 1</stored>
    <stored for="months => 12">CS_StockPatterns.IfLowestLPriceRY = 1</stored>
    <stored>CS_StockPatterns.IfLowestLPriceSL = 1</stored>
    <stored for="days => 7, x => role.close">CS_StockPatterns.IfLowestClosePriceRW = 1</stored>
    <stored for="months => 1, x => role.close">CS_StockPatterns.IfLowestClosePriceRM = 1</stored>
    <stored for="months => 3, x => role.close">CS_StockPatterns.IfLowestCPriceRMThree = 1</stored>
    <stored for="months => 6, x => role.close">CS_StockPatterns.IfLowestCPriceRMSix = 1</stored>
    <stored for="months => 12, x => role.close">CS_StockPatterns.IfLowestClosePriceRY = 1</stored>
    <stored for="x => role.close">CS_StockPatterns.IfLowestClosePriceSL = 1</stored>
    <stored for="days => 7, x => role.volume">CS_StockPatterns.IfLowestTVolumeRW = 1</stored>
    <stored for="months => 1, x => role.volume">CS_StockPatterns.IfLowestTVolumeRM = 1</stored>
    <stored for="months => 3, x => role.volume">CS_StockPatterns.IfLowestTVolumeRMThree = 1</stored>
    <stored for="months => 6, x => role.volume">CS_StockPatterns.IfLowestVolumeRMSix = 1</stored>
    <stored for="months => 12, x => role.volume">CS_StockPatterns.IfLowestTVolumeRY = 1</stored>
    <stored for="x => role.volume">CS_StockPatterns.IfLowestTVolumeSL = 1</stored>
    <stored for="days => 7, x => role.amount">CS_StockPatterns.IfLowestTValueRW = 1</stored>
    <stored for="months => 1, x => role.amount">CS_StockPatterns.IfLowestTValueRM = 1</stored>
    <stored for="months => 3, x => role.amount">CS_StockPatterns.IfLowestTValueRMThree = 1</stored>
    <stored for="months => 6, x => role.amount">CS_StockPatterns.IfLowestTValueRMSix = 1</stored>
    <stored for="months => 12, x => role.amount">CS_StockPatterns.IfLowestTValueRY = 1</stored>
    <stored for="x => role.amount">CS_StockPatterns.IfLowestTValueSL = 1</stored>
  </measure>
</pack>
