agentscan_layer(rule_loader USES model formats PRIVATE deps::re2)
