agentscan_layer(base PRIVATE Threads::Threads deps::re2 deps::crypto)
