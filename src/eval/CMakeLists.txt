agentscan_layer(eval USES resolve)
