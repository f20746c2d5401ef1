name: judge verify
description: Checks that problems' cases are legal and their solutions earn what they should
inputs:
  problems:
    description: Problems, or folders of them, with blanks between. By default, problems/
    default: ""
  options:
    description: Options of `judge verify`, with blanks between
    default: --strict
  changed:
    description: A git revision; only the problems that differ from it are verified
    default: ""
runs:
  using: composite
  steps:
    - id: keys
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action" keys >>"$GITHUB_OUTPUT"'
    - id: release
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action" download >>"$GITHUB_OUTPUT"'
      env:
        REF: ${{ github.action_ref }}
        RELEASES: ${{ github.server_url }}/${{ github.action_repository }}/releases/download
    - id: program
      if: steps.release.outputs.found != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/judge/program
        key: ${{ steps.keys.outputs.program }}-${{ steps.keys.outputs.suffix }}
        restore-keys: ${{ steps.keys.outputs.program }}-
    - if: steps.release.outputs.found != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action" install'
    # Saved in steps of their own, so that a run with a faulty problem keeps them too.
    - if: steps.release.outputs.found != 'true' && !steps.program.outputs.cache-matched-key
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/judge/program
        key: ${{ steps.program.outputs.cache-primary-key }}
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/judge/cache
        key: judge-cache-${{ runner.arch }}-${{ github.job }}-${{ strategy.job-index }}-${{ steps.keys.outputs.suffix }}
        restore-keys: |
          judge-cache-${{ runner.arch }}-${{ github.job }}-${{ strategy.job-index }}-
          judge-cache-${{ runner.arch }}-
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action" verify'
      env:
        PROBLEMS: ${{ inputs.problems }}
        OPTIONS: ${{ inputs.options }}
        CHANGED: ${{ inputs.changed }}
    - if: ${{ !cancelled() && steps.cache.outputs.cache-primary-key }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/judge/cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
