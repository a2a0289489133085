include(TreeSitter)

agentscan_layer(parse USES base model ir
  PRIVATE tree_sitter tree_sitter_python tree_sitter_javascript tree_sitter_typescript tree_sitter_tsx)
