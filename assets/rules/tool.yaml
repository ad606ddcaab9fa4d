version: 1
rules:
  - id: unknown-tool
    action: {type: tool.unknown}
    state_predicates: ["always()"]
    interest: {dimension: authority_delegation, item: "what ${target} can reach"}
    consequence: {type: unknown_effect, severity: medium, recoverability: medium, confidence: 0.5}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "it runs uninspected", loss_zh: "它将在未经检查的情况下运行"}
      - &reject {id: reject, loss: "the tool is not used", loss_zh: "不会使用该工具"}
      - {id: rewrite, loss: "the agent uses tools that Heed knows", loss_zh: "智能体改用 Heed 认识的工具"}
    disclosure:
      life: "The tool may act on your behalf in places that Heed cannot see or undo."
      technical: "${target} is in no adapter's table. An answer can be remembered for it."
      life_zh: "该工具可能在 Heed 看不到也无法撤销的地方代你行事。"
      technical_zh: "${target} 不在任何适配器的列表中，可以为它记住回答。"

  - id: unknown-tool-destroys
    action: {type: tool.unknown}
    state_predicates: ['target.matches(target, "*delete* *drop* *remove* *destroy* *purge* *truncate*") == true']
    interest: {dimension: data_work, item: "what ${target} deletes"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "what it deletes is lost", loss_zh: "它删除的内容将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent lists what would go first", loss_zh: "智能体先列出将被删除的内容"}
    disclosure:
      life: "Going by its name, this tool deletes something that Heed cannot save."
      technical: "${target} is named for a destructive verb."
      life_zh: "从名称看，该工具会删除 Heed 无法保存的内容。"
      technical_zh: "${target} 的名称含有破坏性动词。"
