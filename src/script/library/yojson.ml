exception Json_error = Json.Json_error

module Basic = Json
module Safe = Json
