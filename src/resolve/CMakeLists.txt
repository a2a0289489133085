agentscan_layer(resolve USES collect ir rules PRIVATE agentscan_formats agentscan_parse)
