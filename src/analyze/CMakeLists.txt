agentscan_layer(analyze USES discover)
