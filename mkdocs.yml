site_name: fiveup
site_description: The domino game Five Up, for Python
extra_css: [style.css]
hooks: [tools/manual.py]

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: teal
      toggle: { icon: material/weather-night, name: Dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
      toggle: { icon: material/weather-sunny, name: Light }

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.details
  - pymdownx.superfences:
      custom_fences:
        - { name: picture, class: picture, format: !!python/name:fiveup._manual.picture "" }
        - { name: rule, class: rule, format: !!python/name:fiveup._manual.rule "" }
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            filters: ["!^_"]
            inherited_members: true
            members_order: source
            show_bases: false
            show_root_heading: true
            show_signature_annotations: true
            separate_signature: true
            show_source: false
            show_labels: false
            show_symbol_type_heading: true
            docstring_section_style: list
            show_attribute_values: false

validation:
  omitted_files: warn
  anchors: warn

nav:
  - index.md
  - rulebook.md
  - variants.md
  - apps.md
  - scorekeeper.md
  - pictures.md
  - bots.md
  - pettingzoo.md
  - formats.md
  - cli.md
  - testing.md
  - performance.md
  - contributing.md
  - compatibility.md
  - API reference: [api/core.md, api/modules.md]
