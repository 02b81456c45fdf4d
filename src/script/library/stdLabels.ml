module Array = ArrayLabels
module List = ListLabels
module String = StringLabels
