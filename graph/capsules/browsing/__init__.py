"""The statistics: three tabs, and pages for capsules, strategies and fighters."""
