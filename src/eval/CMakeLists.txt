agentscan_layer(eval USES formats resolve)
