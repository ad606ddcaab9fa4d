title: {en: "Text is waiting at an agent's prompt", zh: "智能体的输入框中有未提交的文字"}
# The sentinel's events. No output is matched against them.
cases:
  - id: stuck-input
    cause:
      en: "This text has stayed at the prompt with no sign of work. Heed pressed nothing, because submitting is off for this pane and a half-typed line looks the same."
      zh: "这段文字一直停在输入框中，智能体没有在工作的迹象。Heed 没有按任何键，因为此窗格未开启自动提交，而且写到一半的文字看起来也是这样。"
    remedy:
      - en: "Press Enter in the pane, or turn on submitting for it on the Sessions page."
        zh: "请在该窗格中按 Enter，或在“会话”页面为它开启自动提交。"
  - id: submit-attempt
    cause:
      en: "This text stayed at the prompt with no sign of work, and was drawn as typed text is. Submitting is on for this pane, so Heed pressed Enter. It tries at most four times for one text."
      zh: "这段文字一直停在输入框中，智能体没有在工作的迹象，且其显示方式与键入的文字一致。此窗格已开启自动提交，因此 Heed 按下了 Enter。同一段文字最多尝试四次。"
  - id: ghost-text-skip
    cause:
      en: "This text is drawn dim, so it is the agent's own suggestion and nobody typed it. Heed pressed nothing, and leaves the prompt alone until the text changes."
      zh: "这段文字以暗色显示，说明它是智能体自己的建议，并非有人键入。Heed 没有按任何键，在文字改变之前也不会再处理。"
  - id: ghost-check-inconclusive
    cause:
      en: "Heed could not tell whether this text was typed or is the agent's own suggestion. It pressed nothing, and looks again at every tick."
      zh: "Heed 无法判断这段文字是键入的，还是智能体自己的建议。它没有按任何键，并会在每次检查时重新判断。"
