<?xml version="1.0" encoding="UTF-8"?>
<!-- The Gildata schema: a row for each security and trading day. -->
<pack>
  <table name="QT_DailyQuote" label="日行情" words="行情|日线|daily quotes" grain="day" kinds="stock|fund|index" key="InnerCode" date="TradingDay">
    <default label="不含停牌日" en="traded days only" traded="true">TurnoverVolume > 0</default>
    <column name="TurnoverDeals" label="成交笔数" words="交易笔数|number of trades|成交单数|成交次数|trade count" unit="笔"/>
  </table>

  <table name="QT_StockPerformance" label="行情表现" grain="day" kinds="stock" key="InnerCode" date="TradingDay"
         note="RW、RM、RMThree、RMSix、RY 是截至当日的滚动区间，TW、TM、YTD 是本周、本月、本年以来；只取一天的行，不可跨日相加">
    <default label="不含停牌日" en="traded days only" traded="true" unless="Ifsuspend"
             spares="*MV|*RW|*RM|*RMThree|*RMSix|*RY|*TW|*TM|*YTD|Beta*|Alpha*|Year*">TurnoverVolume > 0</default>
    <column name="Ifsuspend" label="是否停牌" codes="0=否|1=是"/>
    <column name="*Price*|*Value*|*MV" unit="元"/>
    <column name="YearVolatilityByDay" label="波动率(日步长)" words="日步长波动率" note="近一年，小数"/>
    <column name="YearVolatilityByWeek" label="波动率(周步长)" words="周步长波动率|按周步长算的波动率|周波动率" note="近一年，小数"/>
    <column name="YearSharpeRatio" label="夏普比率" words="年化夏普比率|夏普率|Sharpe ratio|夏普|夏普值"/>
    <column name="BetaLargeCapIndex" words="贝塔|贝塔系数|Beta值|beta|β|β值|β系数|beta系数|贝塔值"/>
    <column name="AlphaLargeCapIndex" words="阿尔法|alpha|α|α值|阿尔法系数|阿尔法值"/>
    <column name="TurnoverRateFreeFloat" words="自由流通换手率|实际换手率|free-float turnover rate"/>
    <column name="BetaSYWGIndustryIndex" words="行业beta|行业贝塔"/>
    <column name="AlphaSYWGIndustryIndex" words="行业alpha|行业阿尔法"/>
    <column name="HighAdjustedPrice" words="后复权历史最高价|历史最高后复权价"/>
    <column name="LowAdjustedPrice" words="后复权历史最低价|历史最低后复权价"/>
    <column name="NegotiableMV" words="流通A股市值|A股流通市值|流通股市值|流通值"/>
  </table>

  <table name="CS_HKStockPerformance" label="港股行情" grain="day" kinds="hk" key="InnerCode" date="TradingDay"
         note="RW、RM、RMThree、RMSix、RY 是截至当日的滚动区间，TW、TM、YTD 是本周、本月、本年以来；只取一天的行，不可跨日相加">
    <default label="不含停牌日" en="traded days only" traded="true">TurnoverVolume > 0</default>
    <column name="InnerCode" references="HK_SecuMain.InnerCode"/>
    <column name="*Price*|*CloseP*|*Value*|*MV*|ChangeOF*" unit="港元"/>
    <column name="ChangeOF" role="change_amount" label="涨跌额" words="-涨跌"/>
    <column name="CurrencyUnitCode" label="货币" words="币种|currency" codes="1100=港元|1000=美元|1420=人民币元"/>
  </table>

  <table name="US_DailyQuote" label="美股行情" grain="day" kinds="us" key="InnerCode" date="TradingDay">
    <default label="不含停牌日" en="traded days only" traded="true">Volume > 0</default>
    <column name="InnerCode" references="US_SecuMain.InnerCode"/>
    <column name="Open" role="open" label="开盘价" unit="美元"/>
    <column name="High" role="high" label="最高价" unit="美元"/>
    <column name="Low" role="low" label="最低价" unit="美元"/>
    <column name="Close" role="close" label="收盘价" unit="美元"/>
    <column name="PrevClosePrice" role="prev_close" label="前收盘价" unit="美元"/>
    <column name="Volume" role="volume" label="成交量" words="-成交量(手)" unit="股" scale="1"/>
    <column name="TurnoverValue" role="amount" label="成交额" unit="美元" scale="1e4" about="Volume * Close"/>
    <column name="ChangePCT" role="change" label="涨跌幅" unit="%"/>
    <column name="ChangeOF" role="change_amount" label="涨跌额" unit="美元"/>
    <column name="MarketCap" role="market_cap" label="总市值" unit="美元"/>
    <column name="ShareOST" role="shares" label="总股本" unit="股" words="发行在外股数|发行在外股份|shares outstanding"/>
    <column name="EPSTTM" label="每股收益TTM" unit="美元" words="EPS TTM|滚动每股收益|TTM每股收益|trailing EPS"/>
  </table>

  <table name="QT_DailyQuote|QT_StockPerformance">
    <column name="InnerCode" references="SecuMain.InnerCode"/>
  </table>
  <table name="QT_DailyQuote|QT_StockPerformance|CS_HKStockPerformance">
    <column name="PrevClosePrice" role="prev_close" label="前收盘价" words="前收|前收价|昨收价|昨收盘价"/>
    <column name="OpenPrice" role="open" label="开盘价" words="今开|开市价"/>
    <column name="HighPrice" role="high" label="最高价" words="最高成交价"/>
    <column name="LowPrice" role="low" label="最低价" words="最低成交价"/>
    <column name="ClosePrice" role="close" label="收盘价"/>
    <column name="TurnoverVolume" role="volume" label="成交量"/>
    <column name="TurnoverValue" role="amount" label="成交额" words="交易金额|成交资金"/>
  </table>
  <table name="QT_StockPerformance|CS_HKStockPerformance">
    <column name="*PCT*|Turn*Rate*" unit="%"/>
    <column name="*Volume*" unit="股"/>
    <column name="ChangePCT" role="change" label="涨跌幅" words="涨跌率"/>
    <column name="RangePCT" role="amplitude" label="振幅" words="日内振幅|震幅"/>
    <column name="TurnoverRate" role="turnover_rate" label="换手率" words="换手比例"/>
    <column name="TotalMV" role="market_cap" label="总市值"/>
    <column name="NegotiableMV" role="float_cap" label="流通市值" words="可流通市值"/>
    <column name="AvgPrice" label="成交均价" words="当日均价|average traded price|成交平均价|平均成交价"/>
    <!-- "月涨跌幅" would be taken for a calendar month's, but these windows roll. -->
    <column name="*RW" replace="近一周|周" with="近一周|最近一周|过去一周|近1周"/>
    <column name="*RM" replace="近一月月|近一月|月" with="近一月|近一个月|最近一个月|过去一个月|近1个月"/>
    <column name="*RMThree" replace="近三个月以来|近三个月|三个月" with="近三个月|近三月|最近三个月|近3个月|近一季度"/>
    <column name="*RMSix" replace="近六个月以来|近六个月|六个月" with="近六个月|近半年|最近半年|近6个月|过去半年"/>
    <column name="*RY" replace="近一年|十二个月" with="近一年|最近一年|过去一年|十二个月|近十二个月|近12个月|52周|近52周"/>
    <column name="*TW" replace="本周以来" with="本周以来|本周"/>
    <column name="*TM" replace="本月以来" with="本月以来|月初至今"/>
    <column name="*YTD" replace="今年以来" with="今年以来|年初至今|年初以来|本年以来|YTD"/>
    <column name="ChangePCTTM" words="本月涨跌幅"/>
    <column name="ChangePCTYTD" words="YTD return|year-to-date return"/>
    <column name="HighPriceRY" words="52-week high"/>
    <column name="LowPriceRY" words="52-week low"/>
  </table>

  <table name="CS_StockPatterns" label="技术形态" words="technical patterns" grain="day" kinds="stock" key="InnerCode" date="TradingDay">
    <column name="IfHighest*|IfLowest*" codes="1=是|2=否"/>
    <column name="*Times*" unit="次"/>
    <column name="RisingUpDays" label="连涨天数" words="连续上涨天数|consecutive up days" unit="天"/>
    <column name="FallingDownDays" label="连跌天数" words="连续下跌天数|consecutive down days" unit="天"/>
    <column name="VolumeRisingUpDays" label="连续放量天数" unit="天"/>
    <column name="VolumeFallingDownDays" label="连续缩量天数" unit="天"/>
    <column name="BreakingMAverage*" codes="1=向上有效突破|2=向下有效突破|0=其他"/>
    <column name="RaisingLimitInNDays" label="N天M板" words="几天几板" note="涨停当日才有值，如 首板、3天2板"/>
    <column name="MAverageArrangements" label="均线排列" words="均线多空排列|均线形态" codes="1=多头排列|2=空头排列|0=无明显排列"/>
    <column name="SecuMarket" codes="83=上海证券交易所|90=深圳证券交易所|18=北京证券交易所"/>
  </table>

  <table name="CS_TurnoverVolTecIndex" label="成交量技术指标" grain="day" kinds="stock" key="InnerCode" date="TradingDay"
         note="都由成交量或成交额算出，没有价格的均线">
    <default label="日线" en="daily">IndexCycle = 0</default>
    <column name="IndexCycle" label="指标周期" codes="0=日|1=周"/>
    <column name="AMA*" unit="元"/>
    <column name="VMA5|VMA10|VMA20|VMA30|VMA60|VMA120|VMA250" unit="股"/>
    <column name="AMA5" words="5日平均成交额|AMA5"/>
    <column name="AMA10" words="10日平均成交额|AMA10"/>
    <column name="AMA20" words="20日平均成交额|AMA20"/>
    <column name="AMA30" words="30日平均成交额|AMA30"/>
    <column name="AMA60" words="60日平均成交额|AMA60"/>
    <column name="AMA120" words="120日平均成交额|AMA120"/>
    <column name="AMA250" words="250日平均成交额|AMA250"/>
    <column name="VMA5" words="5日平均成交量|5-day average volume|VMA5"/>
    <column name="VMA10" words="10日平均成交量|10-day average volume|VMA10"/>
    <column name="VMA20" words="20日平均成交量|20-day average volume|VMA20"/>
    <column name="VMA30" words="30日平均成交量|30-day average volume|VMA30"/>
    <column name="VMA60" words="60日平均成交量|60-day average volume|VMA60"/>
    <column name="VMA120" words="120日平均成交量|120-day average volume|VMA120"/>
    <column name="VMA250" words="250日平均成交量|250-day average volume|VMA250"/>
    <column name="VMACD_DIFF" words="成交量MACD的DIFF|成交量MACD指标的DIFF|成交量MACD指标DIFF|VMACD DIFF|VMACD的DIFF"/>
    <column name="VMACD_DEA" words="成交量MACD的DEA|成交量MACD指标的DEA|成交量MACD指标DEA|VMACD DEA|VMACD的DEA"/>
    <column name="VMACD_MACD" words="成交量MACD|VMACD"/>
    <column name="VolumeRatio" label="量比" words="volume ratio"/>
    <column name="VRSI" words="VRSI|量相对强弱"/>
    <column name="VOSC" words="VOSC|成交量震荡指标"/>
    <column name="VSTD" words="VSTD"/>
    <column name="VROC" words="VROC|量变动速率" unit="%"/>
    <column name="VR" words="VR指标|成交量比率|VR" unit="%"/>
    <column name="TAPI_TAPI" words="TAPI"/>
    <column name="TAPI_TAPIMA" words="TAPIMA"/>
  </table>

  <table name="CS_StockCapFlowIndex" label="资金流向" words="资金流|money flow|capital flow" grain="day" kinds="stock" key="InnerCode" date="TradingDay">
    <default label="全天" en="whole day">TimeRange = 1</default>
    <column name="TimeRange" label="交易时段" codes="1=全盘|2=开盘时段|3=尾盘"/>
    <column name="*Value" unit="元"/>
    <column name="*Volume" unit="股"/>
    <column name="*Num" unit="笔"/>
    <column name="*Ratio" unit="%"/>
    <column name="MainNetBuyValue" label="主力净流入额" words="主力净流入|主力资金净流入|主力资金|主力净买入|主力净买入额|main net inflow|net inflow of main funds|main force net inflow|主力净流入资金|主力资金流向"/>
    <column name="MainNetBuyVolume" label="主力净流入量" words="主力净买入量"/>
    <column name="MainBuyValue" label="主力流入额" words="主力流入|主力资金流入|主力买入额"/>
    <column name="MainSellValue" label="主力流出额" words="主力流出|主力资金流出|主力卖出额"/>
    <column name="HugeNetBuyValue" label="超大单净流入额" words="超大单净流入|特大单净流入|超大单净买入|extra-large order net inflow"/>
    <column name="LargeNetBuyValue" label="大单净流入额" words="大单净流入|大单净买入|large-order net inflow"/>
    <column name="MediumNetBuyValue" label="中单净流入额" words="中单净流入|中单净买入"/>
    <column name="SmallNetBuyValue" label="小单净流入额" words="小单净流入|小单净买入|small-order net inflow"/>
  </table>

  <table name="CS_ForeignHoldingSt" label="外资持股统计" grain="day" kinds="stock" key="InnerCode" date="TradingDay">
    <column name="ForeignHoldings" label="外资持股总数" words="外资持股数|外资持股数量|外资持股量|foreign holdings|境外投资者持股数量|境外投资者持股" unit="股" scale="1e4"/>
    <column name="ForeignHoldProp" label="外资持股比例" words="外资占股|外资占比|外资持股占比|foreign ownership|外资持股比|境外投资者持股比例|foreign shareholding ratio|foreign holding percentage|foreign holding ratio|外资持股百分比" unit="%"/>
  </table>

  <table name="CS_StockPatterns|CS_TurnoverVolTecIndex|CS_StockCapFlowIndex|CS_ForeignHoldingSt">
    <column name="InnerCode" references="SecuMain.InnerCode"/>
  </table>
  <table name="QT_DailyQuote|QT_StockPerformance|US_DailyQuote|CS_*">
    <column name="TradingDay" label="交易日"/>
  </table>
</pack>
