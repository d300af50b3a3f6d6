site_name: fiveup
site_description: The domino game Five Up, for Python
site_url: !ENV [MANUAL_URL, null]  # the page for a wrong address needs it
extra_css: [style.css, try/page.css]

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections]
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
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search:
      separator: !ENV [SEPARATOR, '[\s\-]+']  # tools/manual.py gives it
      pipeline: []
      # At the usual 1,000, one word of any heading outranks all the words of an answer.
      fields: { title: { boost: 2.5 } }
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
            signature_crossrefs: true
            line_length: 72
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
  - try.md
  - Rules: [rulebook.md, questions.md, variants.md, calls.md]
  - Apps: [adding.md, apps.md, web.md, positions.md, pictures.md, scorekeeper.md]
  - Bots: [bots.md, analysis.md, search.md, pettingzoo.md, openspiel.md]
  - Reference:
      - cli.md
      - formats.md
      - testing.md
      - performance.md
      - compatibility.md
      - contributing.md
      - "API: core": api/core.md
      - "API: modules": api/modules.md
