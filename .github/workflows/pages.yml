# Publishes the page. In the repository's settings, choose GitHub Actions as the source for Pages.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/molus/web
          key: web-${{ hashFiles('cmake/web/web.sh', 'cmake/web/*.txt', 'cmake/web/opencv.cmake') }}
      - run: ./molus.sh web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
