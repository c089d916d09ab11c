# Yosys for `npm run synth`. Every figure in content/synthesis.json depends on its version.
name: modmul-lab-synthesis
channels:
  - conda-forge
  - nodefaults
dependencies:
  - yosys=0.69
