agentscan_layer(conduct USES eval PRIVATE deps::re2)
