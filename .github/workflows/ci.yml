name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, with GTK and the stand-in for UIKit
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # `make api-check` reads the released commit.
          fetch-depth: 0
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update && apt-get install --yes make
      - run: .ci/run

  macos:
    name: macOS, without GTK
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: swift test

  ios:
    name: iOS simulator
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Pick an iPhone
        run: |
          udid=$(xcrun simctl list devices available --json |
            jq --exit-status --raw-output '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')
          echo "SIMULATOR=$udid" >> "$GITHUB_ENV"
      - name: Run the host contract, the batch plans and the frame comparisons against UIKit
        working-directory: Tests/UIKitChecks
        run: |
          # The scheme's name depends on the package's products, so ask for it.
          scheme=$(xcodebuild -list -json |
            jq --exit-status --raw-output '[.workspace.schemes[] | select(startswith("UIKitChecks"))] | last')
          xcodebuild test -scheme "$scheme" -destination "id=$SIMULATOR" -parallel-testing-enabled NO
      - name: Build the gallery
        if: ${{ !cancelled() }}
        working-directory: Examples/iOS/Gallery.swiftpm
        run: xcodebuild build -scheme Gallery -destination "id=$SIMULATOR" CODE_SIGNING_ALLOWED=NO
