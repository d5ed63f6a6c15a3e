# Korean endings and auxiliaries. 은/는 is written ㄴ and 을 is ㄹ, without a first 으 or a last 요.

endings:
  # The mood that a verb's last ending gives it
  planned: 어야 어야지 어야죠 려고 ㄹ려고 ㄹ라고 려다 ㄹ게 ㄹ래
  requested: 세 어라 ㅂ시오 ㅂ시다 자
  asked: 나 ㄴ가 던가 ㄴ지 ㄹ까 ㄹ지 려나 ㄹ라나 냐 냐고 ㄹ걸 ㅂ니까 습니까
  reported: 대 ㄴ대 래 다며 라던데 다던데 다가 ㄴ댄다 댄다
  supposed: 면 다면 ㄴ다면 라면 기 든 든지 ㄹ수록
  # What a verb does to the next
  quoting: 다고 ㄴ다고 라고 자고 다 라
  adverbial: 게 러 로 듯 듯이 도록 어다 기 ㅁ 라고 라
  linking: 고 어서 서 라서 니까 니 자마자 다가 느라고 더니 면서 며 어야 음
  contrasting: ㄴ데 ㄴ디 지만
  # Particles
  subject: 이 가 ㄴ
  company: 랑 이랑 하고 와 과
  oblique: 에 에서 서 로 랑 이랑 하고 와 과 한테 에게 께 처럼 보다 부터 까지 마다 의

# What may follow a verb and still belong to it, by what it does to the verb. Each is a regular expression
# over morphemes: a verb ends in 다, and an ending or particle starts with a hyphen. The first that fits counts.
auxiliaries:
  negated:
    - '-지{particles} (?:않다|못하다|[못안] 하다|말다)' # 먹지 않았어
    - '-(?:ㄴ|ㄹ|던) (?:것|거|게|데|적|곳|날|일|때){particles}{adverb} (?:없다|아니다)' # 아픈 데 없어
    - '-ㄹ 수{particles}{adverb} 없다' # 갈 수 없어
    - '-기 -ㄴ (?:, )?(?:뭐|뭘|어디|어딜|누구|무슨|왜){particles}(?: 잘)?(?: [안못])? \w+다' # 먹기는 뭘 먹어
  unchanged:
    - '-(?:ㄴ|ㄹ|던) (?:데|적|곳|때|수(?! -도)){particles}{adverb} (?:있다|계시다)' # 넘어진 적 있어
    - '-(?:ㄴ|던) (?:(?:것|거) 같다|편 이다)' # 먹은 것 같아
    - '-어{particles} (?:보|주|드리|놓|두|버리|있|지|가지)다' # 먹어 봤어
    - '-고 (?:있|계시|오|나오)다' # 먹고 있어
    - '-다 오다' # 갔다 왔어
    - '-기 -ㄴ 하다' # 먹긴 했어
    - '-고 말다(?= -고)' # 먹고말고
    - '-(?:나|ㄴ가) 보다' # 먹었나 봐
    - '-어서? 죽다(?= -겠)' # 아파 죽겠어
    - '-어 하다(?= -ㄴ )' # 좋아하는 사람
  planned:
    - '-(?:려다가?|(?:려고|ㄹ까) 하다 -다가?) 말다' # 먹으려다 말았어
    - '-고{particles} 싶다' # 먹고 싶어
    - '-(?:어야|ㄹ?려고|ㄹ라고){particles} (?:하|되)다' # 먹어야 돼
    - '-어도 (?:되|괜찮)다' # 먹어도 돼
    - '-ㄹ (?:(?:거|것) (?:이|같)|참 이)다' # 먹을 거야
    - '-(?:기 전(?! -에)|려던 참)' # 먹기 전이야
  supposed:
    - '-(?:ㄴ|ㄹ) (?:뻔|척|줄|리|터|둥|중|수){particles}(?: \w+다)?' # 넘어질 뻔했어
    - '-ㄹ까 보다' # 넘어질까 봐
between:
  particles: '(?: -(?:ㄴ|도|만|ㄹ|를|이|가))*'
  adverb: '(?: (?:하나 -도|전혀|별로|통|딱히|거의|아직|좀|많이))?'
