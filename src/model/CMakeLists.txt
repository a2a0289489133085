agentscan_layer(model USES base)
