version: 1
enabled: true
projectRoots: [/home/sam/mono]
includeSessionCwd: false
prioritizeSystemRequests: false
protectSessionAndSystem: false
writableDirs:
  - ~/notes
sandbox: false
answerTimeout: 5m
disclose: true
discloseOn: all
attentionBudget: 3
relevanceThreshold: 0.25
interests:
  health: {weight: 0.95, tier: 1, label: my health records}
rulesFile: ~/rules.yaml
reportMinSeverity: medium
reportExecuted: true
reportDir: ~/reports
enforceAfter: 3
maxDenials: 4
snapshots:
  maxTotalMB: 900
  maxFileMB: 90
  maxDays: 9
sentinel: {enabled: true, tick: 20s}
slack: {enabled: true, user: U123, after: 1m}
language: zh
theme: dark
