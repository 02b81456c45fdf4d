exception Json_error of string

module Basic = Json
module Safe = Json
