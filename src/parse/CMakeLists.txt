include(TreeSitter)

agentscan_layer(parse USES base model ir
  PRIVATE tree_sitter tree_sitter_python tree_sitter_javascript tree_sitter_typescript tree_sitter_tsx
  tree_sitter_go tree_sitter_c_sharp tree_sitter_php tree_sitter_rust tree_sitter_java)
