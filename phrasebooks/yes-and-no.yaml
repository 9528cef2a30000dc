# The words for yes and no under keys such as `skip` and `repeats`, in lower case.
# A spreadsheet saves a truth value or a tick box in its own language, so those words are here too.
'yes': [
  'true', 'yes', 'y', '1', '1.0', 'on', allowed,
  wahr, vrai, verdadero, verdadeiro, vero, cert, waar, sant, sann, sand, tosi, tõene, prawda, pravda, igaz, adevărat,
  doğru, αληθές, αληθης, αληθες, истина, істина, вярно, benar,
  ja, oui, sí, sì, si, sim, kyllä, tak, ano, igen, evet, да,
]
'no': [
  'false', 'no', 'n', '0', '0.0', 'off', none, not allowed,
  falsch, faux, falso, fals, onwaar, falskt, falsk, usann, epätosi, väär, fałsz, nepravda, hamis,
  yanlış, yanliş, ψευδές, ψευδης, ψευδες, ложь, хибність, невярно, salah,
  nein, non, não, nee, nej, nei, ei, nie, ne, nem, hayır, нет,
]
