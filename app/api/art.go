package api

func (s *Server) routeArt() {}
