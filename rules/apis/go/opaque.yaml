# Calls whose result does not repeat their arguments. Any other call without a row is taken to pass them on.
kind: apis
language: go
rows:
  - call:
      - "{log,log/slog,go.uber.org/zap,github.com/sirupsen/logrus,github.com/rs/zerolog,github.com/rs/zerolog/log}.**"
      - "go.opentelemetry.io/**"
      - "fmt.{Print,Fprint}{,f,ln}"
    does: opaque
  - {call: ["{time,math,math/rand,context,mime}.**", "errors.{Is,As}", "os.Is{NotExist,Exist,Permission}", "os.{Getenv,LookupEnv}", net/http.DetectContentType], does: opaque}
  # A model's reply is new text.
  - call:
      - github.com/{openai/openai-go,anthropics/anthropic-sdk-go}.**.{New,NewStreaming}
      - github.com/sashabaranov/go-openai.*.Create*
      - google.golang.org/genai.**.{GenerateContent*,EmbedContent}
    does: opaque
