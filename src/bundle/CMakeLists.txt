agentscan_layer(bundle USES collect formats)
