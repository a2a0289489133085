agentscan_layer(discover USES eval workflows)
