<?xml version="1.0" encoding="UTF-8"?>
<!-- Everyday words for roles, measures, tables and fields that are defined elsewhere in the pack. -->
<pack>
</pack>
