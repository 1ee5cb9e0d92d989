# .github/workflows/conformance.yml
name: Conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    env:
      MATHSPEC_URL: ${{ vars.MATHSPEC_URL }}
      MATHSPEC_CACHE: ${{ github.workspace }}/.mathspec-cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "mathspec[c,fast] @ git+$MATHSPEC_URL"
      - uses: actions/cache@v4 # the cases, which only the first run has to compute
        with:
          path: .mathspec-cache
          key: mathspec-${{ github.sha }}
          restore-keys: mathspec-
      - run: >-
          mathspec check --backend port.py
          --json reports/run.json --html reports/run.html --junit reports/junit.xml
          --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: conformance
          path: reports
