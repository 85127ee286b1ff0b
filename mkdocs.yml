site_name: Perfect Play
site_description: Precomputed strategy guides for Mastermind, Connections and Hangman
copyright: Every move is checked against every possible secret.
use_directory_urls: false # so that the site works from disk

theme:
  name: material
  custom_dir: docs/theme
  font: false # fonts would come from another host
  favicon: assets/icon.svg
  logo: assets/icon.svg
  features:
    - navigation.indexes
    - navigation.prune
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

plugins:
  - search
  - offline

extra:
  generator: false
  polyfills:
    - assets/vendor/iframe-worker.js # lets search run from disk

extra_css:
  - assets/css/site.css
  - assets/css/pegs.css
  - assets/css/mastermind.css
  - assets/css/connections.css
  - assets/css/hangman.css

extra_javascript:
  - assets/offline.js

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - pymdownx.superfences
  - generator.fast_tables:FastTables

exclude_docs: |
  /theme/

# Guides are reached from their game's page: a menu that listed them all would fill every page.
not_in_nav: |
  /mastermind/
  /connections/
  /hangman/

nav:
  - Home: index.md
  - Mastermind:
      - mastermind/index.md
      - Play along: mastermind/play.html
      - mastermind/4x6/index.md
      - mastermind/how-to-read.md
      - mastermind/probes.md
      - mastermind/blind.md
  - Connections:
      - connections/index.md
      - Play along: connections/play.html
      - connections/four-guesses.md
      - connections/one-away.md
      - connections/blind.md
  - Hangman:
      - hangman/index.md
      - Play along: hangman/play.html
      - hangman/everyday/index.md
      - hangman/everyday/odds.md
      - hangman/everyday/picking.md
      - hangman/commonest-letter.md
  - measures.md
  - credits.md
  - Manual:
      - manual/command-line.md
      - manual/catalog.md
      - manual/word-lists.md
      - manual/strategy-file.md
      - manual/publishing.md
      - manual/architecture.md
      - manual/benchmarks.md
