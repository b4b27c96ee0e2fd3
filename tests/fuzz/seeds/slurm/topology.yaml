- topology: racks
  cluster_default: true
  block:
    block_sizes: [2, 4]
    blocks:
      - {block: r1, nodes: "gpu1,gpu3"}
      - {block: r2, nodes: "gpu2,gpu4"}
      - block: spare
- topology: fabric
  tree:
    switches:
      - switch: top
        children: s[1-2]
      - switch: s1
        nodes: gpu[1-2]
      - switch: s2
        nodes: gpu[3-4]
- topology: plain
  flat: true
