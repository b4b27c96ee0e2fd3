apiVersion: wiring.githedgehog.com/v1beta1
kind: Connection
spec:
  eslag:
    links:
      - {server: {port: p/enp1}, switch: {port: a/E1/1/1}}
      - {server: {port: p/enp2}, switch: {port: b/E1/1/1}}
---
apiVersion: v1
kind: List
items:
  - apiVersion: wiring.githedgehog.com/v1beta1
    kind: Switch
    metadata: {name: a}
    spec: {role: server-leaf, portBreakouts: {E1/1: 2x200G}}
  - apiVersion: wiring.githedgehog.com/v1beta1
    kind: Switch
    metadata: {name: b}
    spec: {role: mixed-leaf, portBreakouts: {E1/1: 2x200G}}
  - apiVersion: wiring.githedgehog.com/v1beta1
    kind: Switch
    metadata: {name: c}
    spec: {role: spine, profile: vs, portSpeeds: {E1/1: 100G, E1/2: 100G}}
---
apiVersion: wiring.githedgehog.com/v1beta1
kind: Connection
spec:
  fabric:
    links:
      - {spine: {port: c/E1/1, ip: 10.0.0.0/31}, leaf: {port: a/E1/9}}
      - {spine: {port: c/E1/2}, leaf: {port: b/E1/9}}
---
apiVersion: wiring.githedgehog.com/v1beta1
kind: Connection
spec:
  external:
    link: {switch: {port: b/E1/8}}
---
apiVersion: vpc.githedgehog.com/v1beta1
kind: VPC
metadata: {name: one}
