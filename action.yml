name: toolmatter
description: Installs toolmatter, and gives a built static site its tools for AI agents

inputs:
  folder:
    description: The folder of built HTML, which is changed in place. Without it, toolmatter is only installed.
  base-url:
    description: Where the site is served
  content:
    description: The folder of the site's sources. The default is that of the project around the folder.
  config:
    description: The configuration. The default is toolmatter.yaml.
  release:
    description: >-
      The tag of the release to install. The default is the tag that the action is used at; at a
      branch or a commit, the action builds its own source with Rust 1.100.

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/packages/action"'
      env:
        GH_TOKEN: ${{ github.token }}
        GH_REPO: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
        INPUT_RELEASE: ${{ inputs.release }}
        INPUT_FOLDER: ${{ inputs.folder }}
        INPUT_BASE_URL: ${{ inputs.base-url }}
        INPUT_CONTENT: ${{ inputs.content }}
        INPUT_CONFIG: ${{ inputs.config }}
