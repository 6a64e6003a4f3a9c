warning-empty-deck = le paquet est vide : aucune attaque ne peut piocher de carte
warning-weaker-attack = « { $attack } » touche moins souvent que « { $earlier } », alors que les attaques vont de la plus faible à la plus forte
warning-idle-attack = l’attaque { $attack } n’a aucun effet, qu’elle touche ou qu’elle rate
warning-no-weight = aucune ligne n’a de poids : un tirage ne donne jamais rien

warning-unreachable-section = aucun chemin ne mène du départ à la zone { $section }
warning-goal-at-start = la zone { $section } est à la fois l’objectif et un départ des héros
warning-goal-unreachable = cet objectif est irréalisable : aucun chemin ne mène à la zone { $section }
warning-goal-enemy-absent = cet objectif est irréalisable : { $enemy } n’apparaît jamais dans cette scène
warning-goal-no-enemies = cet objectif est irréalisable : aucun ennemi n’apparaît dans cette scène

warning-cue-never-raised = rien n’active ce déclencheur
warning-cue-too-late = la scène se termine avant cette manche
warning-option-outrated = l’option « { $option } » n’est jamais choisie : « { $best } » est toujours disponible, avec une priorité supérieure de { $gap } ou plus
warning-option-round-zero = l’option « { $option } » n’est jamais choisie : il n’y a pas de manche 0

warning-unused-cube = rien n’ajoute de cube { $cube }, et aucun ennemi n’en a au départ
warning-unreachable-action = l’action { $action } ne peut jamais avoir lieu : rien ne donne de cube { $cube } à { $enemy }
warning-unreachable-shared-action = l’action { $action } ne peut jamais avoir lieu : rien ne donne de cube { $cube } à un ennemi qui la possède
warning-idle-condition = l’état { $condition } ne change rien, et aucune capacité ni condition n’en dépend

warning-counter-unread = rien ne lit le compteur { $counter }, et il n’est pas affiché
warning-counter-unchanged = rien ne modifie le compteur { $counter } : il vaut toujours { $value }
warning-counter-unused = rien ne lit ni ne modifie le compteur { $counter }
warning-cue-never-reached = ce déclencheur ne s’active jamais : { $counter } ne monte jamais à { $value }
warning-never-holds = cette condition ne peut jamais être remplie

warning-passage-untold = rien ne fait lire le passage « { $passage } »
warning-passage-cut-off = le passage « { $passage } » n’est jamais lu : seuls y mènent des passages jamais lus ou des options jamais ouvertes
warning-option-closed = l’option « { $option } » ne peut jamais être choisie : sa condition n’est jamais remplie
warning-scene-unreached = la scène « { $scene } » n’est jamais atteinte : ni un embranchement ni l’ordre de l’épisode n’y mènent depuis le début
warning-scene-endless = rien ne met fin à la scène « { $scene } » : l’histoire s’arrête donc là
warning-branch-closed = cet embranchement n’est jamais pris : sa condition n’est jamais remplie
warning-branch-shadowed = cet embranchement n’est jamais pris : chaque fois qu’il convient, un précédent convient aussi
warning-branch-no-such-ending = cet embranchement n’est jamais pris : la scène est toujours gagnée ou perdue
warning-branch-endless = cet embranchement est sans fin : toutes ses suites tournent en rond

warning-unknown-icon = il n’y a pas d’icône « { $icon } » : aucune n’est dessinée
warning-misspelt-icon = il n’y a pas d’icône « { $icon } » ; la plus proche est « { $nearest } »
