<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <table name="QT_DailyQuote" label="日行情" grain="day" kinds="stock|fund|index" key="InnerCode" date="TradingDay">
    <default label="不含停牌日" en="traded days only" traded="true">TurnoverVolume > 0</default>
    <column name="InnerCode" references="SecuMain.InnerCode"/>
    <column name="PrevClosePrice" role="prev_close" unit="元"/>
    <column name="OpenPrice" role="open" unit="元"/>
    <column name="HighPrice" role="high" unit="元"/>
    <column name="LowPrice" role="low" unit="元"/>
    <column name="ClosePrice" role="close" unit="元"/>
    <column name="TurnoverVolume" role="volume" unit="股"/>
    <column name="TurnoverValue" role="amount" unit="元"/>
  </table>
</pack>
