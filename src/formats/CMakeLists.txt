agentscan_layer(formats USES base PRIVATE deps::re2 deps::yaml)
