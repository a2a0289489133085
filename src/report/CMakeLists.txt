agentscan_layer(report USES model)
